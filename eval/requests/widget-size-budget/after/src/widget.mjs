export function mount(root, onRate) {
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", "Rate this page");
  for (let stars = 1; stars <= 5; stars++) {
    const button = root.ownerDocument.createElement("button");
    button.type = "button";
    button.textContent = "*";
    button.setAttribute("aria-label", `${stars} out of 5`);
    button.addEventListener("click", () => onRate(stars));
    root.append(button);
  }
}
