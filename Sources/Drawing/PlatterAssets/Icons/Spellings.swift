/// Releases of SF Symbols spell some names in different ways. This converts a name to the spelling
/// that Platter's own drawings use: `document.on.document` becomes `doc.on.doc`.
enum Spellings {
  static func words(of name: String) -> [Substring] {
    name.split(separator: ".", omittingEmptySubsequences: false)
  }

  /// The name as the drawings spell it. The name is read from left to right, and at each word the
  /// longest run of words that `replacements` has is replaced.
  static func respelled(_ name: [Substring]) -> [Substring] {
    var result: [Substring] = []
    var rest = name[...]
    while !rest.isEmpty {
      // The run is shortened from its end until it has a replacement or is a single word.
      var run = rest
      while run.count > 1, replacements[run.joined(separator: ".")] == nil { run.removeLast() }

      let replacement = replacements[run.joined(separator: ".")]
      result += replacement?.split(separator: ".") ?? Array(run)
      rest = rest.dropFirst(run.count)
    }
    return reordered(result)
  }

  /// The name with its words in the order that the drawings have. The order differs in only two
  /// families of names.
  private static func reordered(_ name: [Substring]) -> [Substring] {
    guard name.count > 1 else { return name }
    var name = name

    let isSkipArrow = name[0] == "goforward" || name[0] == "gobackward"
    let hasAmount = Int(name[1]) != nil || name[1] == "plus" || name[1] == "minus"
    let shapeIndex = name.firstIndex { ["rectangle", "square", "circle"].contains($0) }

    if isSkipArrow, hasAmount {
      // `goforward.10` becomes `10.goforward`, which is drawn as `10` inside the round arrow.
      name.swapAt(0, 1)
    } else if name.starts(with: ["inset", "filled"]), let shapeIndex {
      // `inset.filled.tophalf.square` is drawn as `square.tophalf.inset.filled`.
      let part = name[2..<shapeIndex]
      name.replaceSubrange(...shapeIndex, with: [name[shapeIndex]] + part + ["inset", "filled"])
    }
    return name
  }

  /// The name with `forward`, `leading` and the like replaced by the direction that they mean in
  /// left-to-right text. Nil when it has no such word.
  static func leftToRight(_ name: ArraySlice<Substring>) -> [Substring]? {
    let result = name.map { word -> Substring in
      switch word {
      case "forward", "trailing": "right"
      case "backward", "leading": "left"
      case "trailinghalf": "righthalf"
      case "leadinghalf": "lefthalf"
      case "trailingthird": "rightthird"
      case "leadingthird": "leftthird"
      default: word
      }
    }
    return result.elementsEqual(name) ? nil : result
  }

  /// Each entry is another spelling, `=`, and Platter's spelling. Both sides are runs of whole
  /// words, which may stand anywhere in a name. An entry whose sides are equal protects its run:
  /// `cloud.snow=cloud.snow` keeps `snow=snowflake` from making `cloud.snowflake`.
  static let replacements = TextTable(
    pairs: """
      a.book.closed=character.book.closed a.magnify=character.magnifyingglass abc=textformat.abc
      airplay.video=airplayvideo american.football=football
      and.magnifyingglass=badge.magnifyingglass and.mic=badge.mic and.waveform=badge.waveform
      append.page=doc.append arrow.2.circlepath=arrow.triangle.2.circlepath
      arrow.branch=arrow.triangle.branch arrow.merge=arrow.triangle.merge
      arrow.right.arrow.left=arrow.left.arrow.right
      arrow.right.page.on.clipboard=arrow.right.doc.on.clipboard arrow.swap=arrow.triangle.swap
      arrow.trianglehead.2.clockwise.rotate.90=arrow.triangle.2.circlepath
      arrow.trianglehead.2.counterclockwise=arrow.2.counterclockwise
      arrow.trianglehead.2.counterclockwise.rotate.90=arrow.2.counterclockwise
      arrow.trianglehead.clockwise=goforward arrow.trianglehead.clockwise.rotate.90=arrow.clockwise
      arrow.trianglehead.counterclockwise=gobackward
      arrow.trianglehead.counterclockwise.rotate.90=arrow.circlepath
      arrow.up.page.on.clipboard=arrow.up.doc.on.clipboard
      arrow.up.right.diamond=arrow.triangle.turn.up.right.diamond badge.automatic=badge.a
      badge.more=badge.ellipsis battery.100percent.bolt=battery.100.bolt
      battery.25=battery.25percent battery.75=battery.75percent bin.xmark=xmark.bin
      bottomhalf.fill=bottomhalf.filled box.truck=truck.box
      camera.rotate=arrow.triangle.2.circlepath.camera character.magnify=character.magnifyingglass
      character.textbox=character.textbox
      chart.bar.horizontal.page=chart.bar.doc.horizontal checkerboard.shield=shield.checkered
      chevron.left.slash.chevron.right=chevron.left.forwardslash.chevron.right
      circle.grid.hex=circle.hexagongrid circles.hexagongrid=circle.hexagongrid
      cloud.snow=cloud.snow cube.box=shippingbox cursor.rays=cursorarrow.rays
      desktopcomputer.and.arrow.down=display.and.arrow.down dial.max=dial.high dial.min=dial.low
      doc.questionmark=questionmark.doc doc.text.viewfinder=doc.viewfinder document=doc
      down.curvedto.point.bottomright.up=down.to.point.bottomright.curvepath ellipses=ellipsis
      exclam=exclamationmark fanblades=fan fill.below=below fill.on=on
      flip.horizontal=arrow.left.and.right.righttriangle.left.righttriangle.right
      gauge.high=gauge.with.dots.needle.100percent gauge.low=gauge.with.dots.needle.0percent
      gauge.medium=gauge.with.dots.needle.50percent hand.app=hand.raised.app inset.fill=inset.filled
      lamp.table=lamp.table laptopcomputer.and.iphone=macbook.and.iphone
      largecircle.fill.circle=circle.inset.filled lasso.and.sparkles=lasso.badge.sparkles
      lasso.sparkles=lasso.badge.sparkles leadinghalf.fill=leadinghalf.filled
      lefthalf.fill=lefthalf.filled line.horizontal.2=line.2.horizontal
      line.horizontal.3=line.3.horizontal lock.rotation.open=lock.open.rotation macbook.gen1=macbook
      macbook.gen2=macbook microphone=mic minus.forwardslash.plus=plus.forwardslash.minus
      minus.slash.plus=plus.forwardslash.minus multiply=xmark music.house=music.note.house
      needle.bottom=needle numbers=textformat.123 paragraph=paragraphsign
      pencil.and.ellipsis.rectangle=rectangle.and.pencil.and.ellipsis
      phone.fill.arrow.down.left=phone.arrow.down.left.fill
      phone.fill.arrow.right=phone.arrow.right.fill
      phone.fill.arrow.up.right=phone.arrow.up.right.fill
      phone.fill.connection=phone.connection.fill plus.slash.minus=plus.forwardslash.minus
      point.filled.topleft=point.topleft.filled pointer.arrow=cursorarrow
      questionmark.text.page=questionmark.doc rectangle.3.offgrid=rectangle.3.group
      rectangle.dock=dock.rectangle rectangle.stack.person.crop=person.crop.rectangle.stack
      richtext.page=doc.richtext righthalf.fill=righthalf.filled
      shield.checkerboard=shield.checkered shield.half.filled=shield.lefthalf.filled
      smallcircle.fill.circle=smallcircle.filled.circle smiley=face.smiling snow=snowflake
      soccerball.inverse=soccerball speaker.1=speaker.wave.1 speaker.2=speaker.wave.2
      speaker.3=speaker.wave.3 square.2.stack.3d=square.2.layers.3d
      square.3.stack.3d=square.3.layers.3d square.fill.and.at=square.filled.and.at
      star.lefthalf.fill=star.leadinghalf.filled sun.and.horizon=sun.horizon
      t.bubble=character.bubble table=tablecells text.cursor=character.cursor.ibeam
      text.document=doc.text text.justifyleft=text.justify.left text.justifyright=text.justify.right
      text.rectangle.page=doc.text.image textbox=character.textbox textformat.12=textformat.123
      textformat.abc=textformat.abc textformat.characters=textformat.abc
      textformat.numbers=textformat.123 to.line.alt=to.line.compact tophalf.fill=tophalf.filled
      trianglehead=triangle tv.music.note=music.note.tv wand.and.rays.inverse=wand.and.rays
      wand.and.sparkles=wand.and.stars zipper.page=doc.zipper
      """)
}
