import PlatterCairo
import PlatterCodecs
import PlatterCore
import PlatterFiles
import PlatterKit

// Prints, as JSON, the median milliseconds of each stage over the scene files that it is given.

var stages: [(name: String, times: [Double])] = []

@MainActor func timed<Value>(_ name: String, _ stage: () throws -> Value) rethrows -> Value {
  let start = ContinuousClock.now
  let value = try stage()
  if !stages.contains(where: { $0.name == name }) { stages.append((name, [])) }
  for index in stages.indices where stages[index].name == name {
    stages[index].times.append((ContinuousClock.now - start) / .milliseconds(1))
  }
  return value
}

let engine = Engine()
var bitmap = Bitmap(width: 0, height: 0)
for path in CommandLine.arguments.dropFirst() {
  let scene = try timed("read") { try SceneFile(path: path).variants[0].scene().scene }
  let prepared = try timed("lay out") { try engine.prepare(scene) }
  let picture = try timed("paint") { try prepared.picture() }
  try timed("draw") { try Rasterizer.draw(picture, into: &bitmap) }
  _ = timed("encode") { PNG.encode(bitmap) }
}
print(JSON.object(stages.map { ($0.name, .number($0.times.sorted()[$0.times.count / 2])) }).text)
