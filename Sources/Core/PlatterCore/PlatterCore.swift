// PlatterCore holds what every other module builds on. It knows nothing of menus or scenes.
//
// - `Geometry` has points, rects, transforms and outlines. `Bitmap` and `RGBA` have pixels and
//   colours.
// - `Diagnostic` is a message for the user, and `Failure` is the one error that the stages throw.
// - `Files` reads files, walks folders and writes files that appear whole or not at all.
// - `Text` decodes text, reads XML, reads and writes JSON, and matches names as people type them.
// - `Processes` runs threads and helper programs, and clears up after an interrupted run.
// - `Systems` has all that differs between Linux and macOS, and finds the fonts and icons that come
//   with a release.
//
// Importing PlatterCore also imports the C library and Foundation, so that no other file has to
// choose between the systems. On Linux that means FoundationEssentials alone: the rest of
// Foundation brings a second copy of ICU, which would add 50 MB to the program.

#if canImport(Darwin)
  @_exported import Darwin
  @_exported import Foundation
#else
  @_exported import FoundationEssentials
  @_exported import Glibc
#endif
