/** `render(imageId, width)` returns a Buffer. Images never change once uploaded. */
export function createThumbnails(cache, render) {
  return function thumbnail(imageId, width) {
    const key = `${width}:${imageId}`;
    let image = cache.get(key);
    if (image === undefined) {
      image = render(imageId, width);
      cache.set(key, image);
    }
    return image;
  };
}
