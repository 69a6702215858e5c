import { useEffect, useState } from "preact/hooks";
import { fetchPicture, type PictureRequest } from "../api/pictures";

/** Asks again when `revision` changes, and keeps the old picture meanwhile. */
export function usePicture(token: string, { picture, data }: PictureRequest, revision = "") {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let wanted = true;
    fetchPicture(token, { picture, data }).then((painted) => wanted && painted && setUrl(painted));
    return () => {
      wanted = false;
    };
  }, [token, picture, data, revision]);
  return url;
}

const descriptions: Record<string, string> = {
  portrait: "A portrait",
  diorama: "A little model of what is around you",
  chart: "A chart",
};

/** A picture in the story, which a click saves. */
export function StoryPicture({ token, request }: { token: string; request: PictureRequest }) {
  const url = usePicture(token, request);
  const [kind = ""] = request.picture.split("/");
  return (
    <div class={`picture ${kind}-picture`}>
      {url && (
        <a href={url} download={`labyrinth-${kind}.png`} title="Save this picture">
          <img src={url} alt={descriptions[kind] ?? "A picture"} />
        </a>
      )}
    </div>
  );
}
