import { useRef, useState } from "preact/hooks";
import { Corners } from "../../art/ornaments";
import { useAnswer, useDesk } from "../desk";
import { DraftList, Keeping } from "../draft-list";
import { Chips, Field } from "../forms/field";
import { Heading } from "../heading";
import { type Asset, type AssetKind, assetKinds } from "../protocol";
import { ReplyPanel, useExchange } from "../reply-panel";
import { blankDrawing, type Drawing, duskDrawing, render } from "./drawing";
import { Gallery } from "./gallery";
import { readPicture } from "./picture-file";
import { PixelEditor } from "./pixel-editor";

const purposes: Record<AssetKind, string> = {
  background: "It goes behind your portrait, or hangs in your venue.",
  foreground: "It goes in front of you in your portrait. Leave the middle clear.",
  equipment: "It is drawn in your portrait for a prop that you wear or wield.",
  person: "It stands in your portrait in place of you.",
};
const longestName = 40;

type PictureDraft = Drawing & { name: string; kind: AssetKind };

export function PicturesPage() {
  const { drafts } = useDesk();
  const limits = useAnswer<{ limits: { bytes: number; kinds: Record<string, number> } }>({ verb: "upload" })
    ?.data?.limits;
  const shown = useRef<Asset>();
  const { answer, send, act } = useExchange<{ asset: Asset; id: string }>(({ ok, data }) => {
    shown.current = data?.asset ?? shown.current;
    if (!ok || !data?.id) return;
    // Hanging publishes the venue anew. Its drafts must follow, or the next of them would take the picture down.
    for (const { key, card } of drafts.all().reverse()) {
      if (card.id === data.id) drafts.amend(key, { image: shown.current?.pointer });
    }
  });
  const [shelf, setShelf] = useState("all");
  const [trouble, setTrouble] = useState("");
  const all = drafts.all().filter((each) => each.kind === "picture");
  const [key, setKey] = useState(all[0]?.key);
  // A sheet becomes a draft at its first mark.
  const [fresh, setFresh] = useState<PictureDraft>(() => ({
    name: "",
    kind: "background",
    ...duskDrawing(),
  }));
  const draft = drafts.get(key);
  const { name, kind, rows, inks } = (draft?.card as PictureDraft | undefined) ?? fresh;

  const set = (fields: Partial<PictureDraft>) =>
    draft ? drafts.amend(draft.key, fields) : setKey(drafts.begin("picture", { ...fresh, ...fields }).key);
  // Counts the sheets taken up, as each has its own undoing.
  const [sheet, setSheet] = useState(0);
  const takeUp = (other: string | undefined) => {
    setKey(other);
    setSheet(sheet + 1);
  };
  const newSheet = (of: AssetKind) => {
    setFresh({ name: "", kind: of, ...blankDrawing(of) });
    takeUp(undefined);
  };
  const changeKind = (next: AssetKind) => {
    const earlier = all.find(({ card }) => card.kind === next);
    if (earlier) takeUp(earlier.key);
    else newSheet(next);
  };
  const upload = (image: string, called = name) => {
    setTrouble("");
    return send({ verb: "upload", args: { kind, name: called, image } });
  };
  const uploadDrawing = () => {
    if (rows.join("").trim() === "") setTrouble("The sheet is blank. Draw something first.");
    else upload(render({ rows, inks }).toDataURL());
  };
  const uploadFile = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file || !limits) return;
    const called = file.name.replace(/\.\w+$/, "").slice(0, longestName);
    await readPicture(file, limits.kinds[kind] ?? 1, limits.bytes).then(
      (image) => upload(image, called),
      ({ message }) => setTrouble(message),
    );
    input.value = "";
  };

  return (
    <div class="page editor">
      <div class="leaf">
        <Corners />
        <div class="row spread">
          <Heading>Your picture</Heading>
          <button type="button" class="quiet" onClick={() => newSheet(kind)}>
            A clean sheet
          </button>
        </div>
        <div class="fields">
          <Field label="Name">
            {(wiring) => (
              <input
                {...wiring}
                maxLength={longestName}
                value={name}
                onInput={({ currentTarget }) => set({ name: currentTarget.value })}
              />
            )}
          </Field>
          <div class="field kind-choice">
            <Chips label="Kind" options={assetKinds} chosen={kind} onChoose={changeKind} />
            <p class="hint">{purposes[kind]}</p>
          </div>
        </div>
        <PixelEditor drawing={{ rows, inks }} onChange={set} key={sheet} />
      </div>
      <div class="proof">
        {answer && <ReplyPanel answer={answer} act={act} />}
        <section class="panel">
          <div class="row spread">
            <h4>The gallery</h4>
            <Chips label="Shelf" options={["all", "mine"]} chosen={shelf} onChoose={setShelf} />
          </div>
          <Gallery
            key={shelf}
            shelf={shelf}
            revision={answer}
            onChoose={({ id }) => send({ verb: "asset", args: { asset: id } })}
          />
        </section>
        <DraftList shown={all.filter((each) => each !== draft)} onOpen={(each) => takeUp(each.key)} />
      </div>
      <div class="press">
        <p class="problem" role="alert">
          {trouble}
        </p>
        <div class="row">
          <button type="button" class="gilded" onClick={uploadDrawing}>
            Publish
          </button>
          <label class="button">
            Upload a file
            <input
              class="unseen"
              type="file"
              accept="image/*"
              disabled={!limits}
              onChange={({ currentTarget }) => uploadFile(currentTarget)}
            />
          </label>
          {draft && <Keeping draft={draft} />}
        </div>
      </div>
    </div>
  );
}
