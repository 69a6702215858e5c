const images = new Map<string, Promise<HTMLImageElement | undefined>>();

export function iconAddress(name: string): string {
  return `/icons/${encodeURIComponent(name)}.svg`;
}

/** Undefined if the server has no such icon, as with one that only an added deck names. */
export function loadIcon(name: string): Promise<HTMLImageElement | undefined> {
  let loading = images.get(name);
  if (!loading) {
    loading = new Promise((resolve) => {
      const image = new Image();
      image.onload = () => resolve(image);
      image.onerror = () => resolve(undefined);
      image.src = iconAddress(name);
    });
    images.set(name, loading);
  }
  return loading;
}
