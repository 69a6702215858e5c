/** A reply's `picture`, and the `data` from which a chart is drawn. */
export interface PictureRequest {
  picture: string;
  data?: object;
}

const pausesBeforeRetrying = [1000, 3000];

function asDataUrl(png: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(png);
  });
}

/** The picture as a URL for an image, or nothing if the server will not paint it. */
export async function fetchPicture(token: string, request: PictureRequest): Promise<string | undefined> {
  for (let attempt = 0; ; attempt++) {
    const response = await fetch("/api/v1/pictures", {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
      body: JSON.stringify(request),
    }).catch(() => undefined);
    if (response?.ok)
      return response
        .blob()
        .then(asDataUrl)
        .catch(() => undefined);
    const pause = pausesBeforeRetrying[attempt];
    const mayPass = !response || response.status === 429 || response.status === 503;
    if (!mayPass || !pause) return undefined;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
