// PlatterBenchmark times what `make bench` cannot see from outside a process, and prints the median
// processor time of each step as JSON.
//
//     PlatterBenchmark stages FILE…   the stages of drawing these scene files
//     PlatterBenchmark library N      the library's calls, on a menu of N items

import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterGraphics
import PlatterKit

func timeStages(ofScenesAt paths: some Sequence<String>) throws -> Stopwatch {
  let engine = Engine()
  var canvas = Bitmap(width: 0, height: 0)
  var watch = Stopwatch()

  for path in paths {
    // A file may describe several variants of a scene, such as light and dark. The first is timed.
    let scene = try watch.time("read") { try SceneFile(path: path).variants[0].scene().scene }
    let prepared = try watch.time("lay out") { try engine.prepare(scene) }
    let picture = try watch.time("paint") { try prepared.picture() }
    let raster = try watch.time("draw") { try Rasterizer.raster(of: picture, on: &canvas) }

    watch.time("encode") { raster.png }
    watch.time("encode with libdeflate instead") { PNG.encode(raster.bitmap, libdeflateLevel: 1) }
  }
  return watch
}

func timeLibrary(itemCount: Int) throws -> Stopwatch {
  let rounds = 21
  let renderer = Renderer()
  var watch = Stopwatch()

  for round in 0..<rounds {
    let items = (0..<itemCount).map { index in "\n- {title: Item \(round).\(index), icon: star}" }
    let yaml = "style: ios26\noutput: {crop: menu}\nmenu:" + items.joined()

    let scene = try watch.time("MenuScene(yaml:)") { try MenuScene(yaml: yaml) }
    try watch.time("layout") { try renderer.layout(scene) }
    try watch.time("lint") { try renderer.lint(scene) }
    try watch.time("png") { try renderer.png(scene) }
    try watch.time("svg") { try renderer.svg(scene) }
    try watch.time("pdf") { try renderer.pdf(scene) }
  }
  return watch
}

let mode = CommandLine.arguments.dropFirst().first
let operands = CommandLine.arguments.dropFirst(2)

if mode == "stages" {
  print(try timeStages(ofScenesAt: operands).medians.text)
} else if mode == "library", let itemCount = operands.first.flatMap(Int.init) {
  print(try timeLibrary(itemCount: itemCount).medians.text)
} else {
  print("usage: PlatterBenchmark stages FILE… | PlatterBenchmark library N")
  exit(2)
}
