// Handing a file to the user.

/**
 * @param {string | null} title
 * @param {string} extension
 */
export function fileName(title, extension) {
  const words = title?.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-") ?? "puzzle"}.${extension}`;
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
