export function mount(root, onRate) {
  for (let stars = 1; stars <= 5; stars++) {
    const button = root.ownerDocument.createElement("button");
    button.type = "button";
    button.textContent = "*";
    button.addEventListener("click", () => onRate(stars));
    root.append(button);
  }
}
