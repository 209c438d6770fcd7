// Pages of cards, boards, tokens and rules, as job.json lays them out.

#import "card.typ": draw, icon, job, paint, sans, serif, styled

#set document(title: job.title, date: none)
#set text(font: sans, size: 10pt)
#set par(leading: 0.45em, spacing: 0pt)
#set block(spacing: 0pt)

#let drawn = job.cards.map(card => if card != none { draw(card) })
#let mm(numbers) = numbers.map(number => number * 1mm)
#let title(size, words) = text(font: serif, size: size, weight: "bold", words)

#let ruler = box(width: 50mm, {
  set text(size: 4.5pt)
  place(dy: 1.9mm, line(length: 50mm, stroke: 0.3pt))
  for step in range(6) { place(dx: step * 10mm, dy: 1.5mm, line(angle: 90deg, length: 0.8mm, stroke: 0.3pt)) }
  align(center)[Print at 100%: this line is 50 mm]
})

#let cards(sheet) = {
  for (card, x, y, upside-down) in sheet.places {
    place(dx: x * 1mm, dy: y * 1mm, if upside-down { rotate(180deg, drawn.at(card)) } else { drawn.at(card) })
  }
  for mark in sheet.marks.map(mm) { place(line(start: mark.slice(0, 2), end: mark.slice(2), stroke: 0.3pt)) }
  if sheet.fold != none {
    place(dx: 3mm, dy: sheet.fold * 1mm, line(length: 100% - 6mm, stroke: (thickness: 0.3pt, paint: gray, dash: "dashed")))
  }
  if sheet.ruler != none {
    let (x, y) = mm(sheet.ruler)
    place(dx: x - 3mm, dy: y + 55mm, rotate(-90deg, origin: top + left, ruler))
  }
}

#let mat(data) = block(below: 5mm, breakable: false, {
  block(below: 2.5mm, title(14pt, data.title) + h(4mm) + text(size: 9pt, data.note))
  let (across, down) = mm(data.space)
  grid(
    columns: (across,) * data.columns,
    rows: down,
    stroke: 0.8pt,
    inset: if data.for_cards { 5mm } else { 1mm },
    align: center + horizon,
    fill: if not job.low_ink { rgb("#fbf5e6") },
    ..data.spaces.map(space => {
      let (first, ..rest) = space.split("\n")
      title(if data.for_cards { 20pt } else if first.len() > 3 { 11pt } else { 18pt }, first)
      for words in rest { block(above: 2mm, text(size: if data.for_cards { 10pt } else { 6.5pt }, words)) }
    }),
  )
})

#let token(data, side) = {
  let look = paint(data.fill, data.ink)
  grid.cell(fill: look.fill, {
    set text(fill: look.ink, weight: "bold")
    if data.icon != "" {
      block(below: 1.2mm, grid(columns: 2, align: horizon, icon(data.icon, look.ink, 0.42 * side), text(size: 15pt, data.text)))
    }
    text(size: if data.icon == "" { 7pt } else { 5.5pt }, if data.icon == "" { data.text } else { data.label })
  })
}

#let tokens(sheet) = grid(
  columns: (sheet.side * 1mm,) * sheet.columns,
  rows: sheet.side * 1mm,
  stroke: 0.4pt + if job.low_ink { gray } else { white },
  inset: 0.6mm,
  align: center + horizon,
  ..sheet.tokens.map(data => token(data, sheet.side * 1mm)),
)

#let aid-at(sheet, size) = {
  set text(size: size)
  for part in sheet.aid {
    block(below: 0.9em, above: if part.kind == "h2" { 1.3em } else { 0pt }, if part.kind == "table" {
      let (head, ..body) = part.rows
      table(
        columns: head.len(),
        stroke: (bottom: 0.3pt + gray, rest: none),
        inset: 0.45em,
        ..head.map(cell => strong(styled(cell))),
        ..body.sum(default: ()).map(styled),
      )
    } else if "items" in part {
      (if part.kind == "ordered_list" { enum } else { list })(spacing: 0.7em, ..part.items.map(styled))
    } else if part.kind == "p" { styled(part.runs) } else { title(if part.kind == "h1" { 2em } else { 1.3em }, styled(part.runs)) })
  }
  block(above: 1.5em, text(size: 0.75em, fill: luma(35%), sheet.foot))
}

#let aid(sheet) = layout(room => {
  let size = (11pt, 10pt, 9pt, 8pt, 7pt).find(size => measure(aid-at(sheet, size), width: room.width).height <= room.height)
  if size == none { [#metadata("The rules aid") <overflow>] }
  block(height: room.height, clip: true, breakable: false, aid-at(sheet, if size == none { 7pt } else { size }))
})

#for sheet in job.pages {
  let (across, down) = mm(sheet.size)
  page(width: across, height: down, margin: if "places" in sheet { 0pt } else if "aid" in sheet { 16mm } else { 10mm }, {
    if "places" in sheet { cards(sheet) }
    if "mats" in sheet { sheet.mats.map(mat).join() }
    if "tokens" in sheet { tokens(sheet) }
    if "aid" in sheet { aid(sheet) }
  })
}
