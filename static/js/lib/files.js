// Handing a file to the person: through the phone's Share sheet, or as a download.

/** @type {(file: File) => void} */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** It must be called inside a tap. @type {(file: File) => Promise<void>} */
export async function share(file) {
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  await navigator.share({ files: [file] }).catch((error) => {
    // The person closed the sheet, or it is already open.
    if (!["AbortError", "InvalidStateError"].includes(error.name)) download(file);
  });
}
