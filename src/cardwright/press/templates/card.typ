// A card, after the browser's cards.css. As there, a unit is a tenth of the card's width.

#let job = json("job.json")
#let (width, height) = job.size.map(side => side * 1mm)
#let bleed = job.bleed * 1mm
#let unit = calc.min(width, height * 63 / 88) / 10
#let serif = ("Iowan Old Style", "Palatino Linotype", "Palatino", "Georgia", "Libertinus Serif")
#let sans = ("Segoe UI", "Roboto", "Liberation Sans", "Arial", "DejaVu Sans")

#let styled(runs) = for (words, bold, italic) in runs {
  set text(weight: "bold") if bold
  set text(style: "italic") if italic
  words
}

#let running(backwards, body) = {
  set text(dir: rtl) if backwards
  body
}

// With little ink, a colour that was a ground becomes the line and the lettering.
#let dark(colour) = if oklab(colour).components().first() > 70% { luma(25%) } else { colour }
#let paint(fill, ink) = {
  let (fill, ink) = (rgb(fill), rgb(ink))
  let bare = fill.components().last() == 0%
  if job.low_ink { (fill: white, ink: dark(fill), line: if bare { none } else { 0.5pt + dark(fill) }) } else { (fill: fill, ink: ink, line: none) }
}

#let icon(shapes, colour, side) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='" + rgb(colour).to-hex() + "'>" + shapes + "</svg>"),
  width: side,
)

#let badge(data, size, ring: none) = {
  let look = paint(data.fill, data.ink)
  let bare = rgb(data.fill).components().last() == 0%
  set text(size: if bare { 0.45 * size } else if data.text.len() > 5 or data.text.contains(regex("\\p{L}{2}")) { 0.62 * size } else { size }, fill: look.ink, weight: if bare { "regular" } else { "bold" })
  let parts = ()
  if data.icon != "" { parts.push(icon(data.icon, look.ink, size)) }
  if data.text != "" { parts.push(data.text) }
  box(
    fill: if bare { none } else { look.fill },
    stroke: if job.low_ink { look.line } else { ring },
    radius: 0.65 * size,
    inset: (x: 0.3 * size, y: if bare { 0pt } else { 0.12 * size }),
    grid(columns: parts.len(), column-gutter: 0.1 * size, align: horizon, ..parts.map(part => box(inset: (y: if type(part) == str and not bare { 0.1em } else { 0pt }), part))),
  )
}

#let badges(all, size, ring: none) = par(leading: 0.15 * unit, all.map(each => badge(each, size, ring: ring)).join(h(0.15 * unit, weak: true)))

// The card's icon, or else the emblem of its name.
#let emblem(card, side, dy: 0pt) = {
  let ink = if job.low_ink { dark(rgb(card.frame)) } else { rgb(card.glow) }
  let drawing = bytes(card.emblem.replace("currentColor", rgb(ink).to-hex().slice(0, 7)))
  place(center + horizon, dy: dy, box(width: 4 * side, height: 4 * side, image(drawing, width: 4 * side)))
}

#let front(card) = context {
  let frame = rgb(card.frame)
  let (paper, print) = if job.low_ink { (white, black) } else { (rgb(card.paper), rgb(card.print)) }
  let inner = width - 0.76 * unit
  let strip(fill, body, ..more) = block(width: inner, fill: fill, inset: (x: 0.4 * unit, y: 0.28 * unit), ..more, body)
  let bands(edge) = card.bands.filter(band => band.edge == edge).map(band => {
    let look = paint(band.fill, "#fff")
    strip(look.fill, stroke: look.line, align(center, text(size: 0.62 * unit, weight: "bold", fill: look.ink, band.text)))
  })
  let title(size) = text(font: serif, size: size * unit, weight: "bold", fill: print, running(card.backwards.name, par(card.name)))
  let longest = card.name.split(regex("\s")).sorted(key: str.len).last()
  let fitting = (0.98, 0.86, 0.74, 0.62, 0.5).find(size => {
    let room = inner - 0.8 * unit
    let lines = if size > 0.74 { 1.2 } else { 3.2 }
    measure(title(size), width: room).height <= lines * size * unit and measure(text(font: serif, size: size * unit, weight: "bold", longest)).width <= room
  })
  let above = bands("top") + (strip(paper, inset: 0.4 * unit, align(center, title(if fitting == none { 0.5 } else { fitting }))),)
  let kind = if card.kind == "" { () } else {
    let tint = if job.low_ink { white } else { color.mix((frame, 20%), (paper, 80%), space: rgb) }
    (strip(tint, align(center, text(size: 0.56 * unit, weight: "bold", fill: print, running(card.backwards.kind, par(card.kind))))),)
  }
  let below = if card.stats == () { () } else { (strip(paper, inset: 0.18 * unit, align(center, badges(card.stats, 0.9 * unit))),) }
  let below = below + bands("bottom")
  let words(size) = strip(paper, {
    set text(dir: rtl) if card.backwards.words
    set align(right) if card.backwards.words
    if card.text != () {
      let boxed = card.box != "" and not job.low_ink
      let ink = if job.low_ink { black } else { rgb(card.box_ink) }
      // A grey box is dashed, so that the two kinds differ even without colour.
      let outline = if card.box != "" and job.low_ink {
        let grey = oklch(rgb(card.box)).components().at(1) < 0.03
        (paint: rgb(card.box).darken(45%), thickness: if grey { 0.6pt } else { 1.3pt }, dash: if grey { "dashed" })
      }
      block(width: 100%, fill: if boxed { rgb(card.box) }, stroke: outline, inset: (y: if outline == none { 0.12 } else { 0.22 } * unit), outset: (x: 0.2 * unit), radius: 0.25 * unit, text(size: size * unit, fill: ink, styled(card.text)))
    }
    if card.flavour != () {
      block(above: 0.3 * unit, text(font: serif, style: "italic", size: 0.9 * size * unit, fill: print.transparentize(20%), styled(card.flavour)))
    }
  })
  let room = height - 0.76 * unit - (above + kind + below).map(part => measure(part).height).sum()
  let size = (0.64, 0.56, 0.48, 0.42, 0.36).find(size => measure(words(size)).height <= room - 6 * size * unit)
  if size == none or fitting == none { [#metadata(card.name) <overflow>] }
  let words = words(if size == none { 0.36 } else { size })
  let art-height = calc.max(room - measure(words).height, 1.6 * unit)
  let ground = if job.low_ink { white } else if card.ground.first() != "" {
    gradient.linear(..card.ground.map(rgb), angle: 45deg).sharp(2)
  } else {
    gradient.radial(color.mix((frame, 62%), (rgb(card.glow), 38%), space: rgb), frame, radius: 60%, space: rgb)
  }
  let art = block(width: inner, height: art-height, fill: ground, clip: true, {
    // A row of costs would hide the top of an icon.
    let taken = if card.cost.len() > 1 { calc.min(1.1 * unit, art-height / 4) } else { 0pt }
    if card.art == none { emblem(card, 0.9 * calc.min(art-height - taken, inner), dy: taken / 2) } else { image(card.art, width: 100%, height: 100%, fit: "cover") }
    place(top + left, pad(0.2 * unit, badges(card.cost, 0.9 * unit, ring: 0.5pt + white)))
  })
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: if job.low_ink { none } else { frame }, stroke: none))
  place(dx: 0.38 * unit, dy: 0.38 * unit, block(
    width: inner,
    height: height - 0.76 * unit,
    radius: 0.45 * unit,
    clip: true,
    stroke: if job.low_ink { 1pt + dark(frame) },
    stack(..above, art, ..kind, block(height: room - art-height, clip: true, words), ..below),
  ))
}

// A playing card is the same either way up, but for any words at its foot.
#let playing(card) = context {
  let index = card.index
  let ink = rgb(index.colour)
  let letters = calc.max(..index.rank.split().map(word => word.clusters().len()))
  let wide = letters > 2 or index.shape == ""
  let corner = pad(top: 0.6 * unit, x: if wide { 0.6 * unit } else { 0.25 * unit }, box(width: if wide { auto } else { 2.3 * unit }, align(if wide { left } else { center }, stack(
    spacing: 0.4 * unit,
    text(size: if letters > 3 { 1.1 } else if letters > 1 { 1.45 } else { 1.9 } * unit, tracking: if letters == 2 { -0.07em } else { 0pt }, top-edge: "cap-height", bottom-edge: "baseline", weight: "bold", fill: ink, index.rank),
    ..if index.shape != "" { (icon(index.shape, ink, 1.5 * unit),) },
  ))))
  let lines = (
    if index.suit != "" { text(weight: "bold", fill: ink, index.suit) },
    if index.caption != "" { strong(index.caption) },
    if card.kind != "" { card.kind },
    if card.text != () { running(card.backwards.words, par(styled(card.text))) },
    if card.flavour != () { emph(styled(card.flavour)) },
    if card.cost + card.stats != () { badges(card.cost + card.stats, 0.8 * unit) },
  ).filter(line => line != none)
  let foot = block(width: width - 5 * unit, align(center, text(size: 0.56 * unit, stack(spacing: 0.2 * unit, ..lines))))
  let taken = if lines == () { 0pt } else { measure(foot).height + 0.4 * unit }
  if taken > height / 2 { [#metadata(card.name) <overflow>] }
  let room = calc.max(height - taken, height / 2)
  place(top + left, corner)
  place(bottom + right, rotate(180deg, corner))
  place(top + center, box(width: width, height: room, align(center + horizon, if card.art != none {
    image(card.art, width: width - 5 * unit, height: room - 3 * unit, fit: "cover")
  } else if index.pips != "" {
    image(bytes(index.pips), width: width, height: room, fit: "contain")
  } else {
    text(size: calc.min(5.2, 12 / letters) * unit, weight: "bold", fill: ink, index.rank)
  })))
  place(bottom + center, dy: -0.6 * unit, foot)
}

#let pictured-back(card) = place(dx: -bleed, dy: -bleed, image(card.art, width: width + 2 * bleed, height: height + 2 * bleed, fit: "cover"))

#let back(card) = if card.art != none { pictured-back(card) } else {
  let look = paint(card.frame, card.glow)
  let ink = if not job.low_ink and oklab(look.fill).components().first() > 70% { luma(20%) } else { look.ink }
  let label(size, words) = align(center, text(font: serif, size: size * unit, weight: "bold", fill: ink, words))
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: look.fill, stroke: none))
  place(dx: 0.6 * unit, dy: 0.6 * unit, block(width: width - 1.2 * unit, height: height - 1.2 * unit, stroke: 0.12 * unit + look.ink, radius: 0.4 * unit, clip: true, {
    emblem(card, 6 * unit)
    place(top + center, pad(0.7 * unit, label(0.85, card.title)))
    place(bottom + center, pad(0.7 * unit, label(1.3, card.back)))
  }))
}

#let draw(card) = box(width: width, height: height, if "back" in card { back(card) } else if card.index != none { playing(card) } else { front(card) })
