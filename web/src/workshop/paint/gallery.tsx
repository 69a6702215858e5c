import { useState } from "preact/hooks";
import { useAnswer } from "../desk";
import type { Asset } from "../protocol";

interface Props {
  shelf: string;
  /** The shelf is read again when this changes. */
  revision: unknown;
  onChoose(asset: Asset): void;
}

export function Gallery({ shelf, revision, onChoose }: Props) {
  const [page, setPage] = useState(1);
  const answer = useAnswer<{ assets: Asset[]; more: boolean }>(
    { verb: "assets", args: { shelf, page } },
    revision,
  );
  const { assets = [], more } = answer?.data ?? {};
  return (
    <>
      {answer && assets.length === 0 && (
        <p class="hint">{answer.error?.message ?? "No pictures hang here."}</p>
      )}
      <ul class="gallery">
        {assets.map((asset) => (
          <li key={asset.id}>
            <button type="button" onClick={() => onChoose(asset)}>
              <img class="pixels" src={asset.url} alt="" />
              <bdi>{asset.name}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <div class="row spread">
        {page > 1 && (
          <button type="button" class="quiet" onClick={() => setPage(page - 1)}>
            Back
          </button>
        )}
        {more && (
          <button type="button" class="quiet" onClick={() => setPage(page + 1)}>
            More pictures
          </button>
        )}
      </div>
    </>
  );
}
