for (const heading of [...document.querySelectorAll("thead button")].map((button) => button.parentElement)) {
  heading.addEventListener("click", () => {
    const body = heading.closest("table").tBodies[0];
    const descending = heading.ariaSort !== "descending";
    const key = (row) => row.cells[heading.cellIndex].dataset.key;
    const order = (one, other) => Number(one) - Number(other) || one.localeCompare(other);
    const rows = [...body.rows].filter(key).sort((one, other) => order(key(one), key(other)));
    body.prepend(...(descending ? rows.reverse() : rows));
    for (const other of heading.parentElement.cells) other.ariaSort = null;
    heading.ariaSort = descending ? "descending" : "ascending";
  });
}
