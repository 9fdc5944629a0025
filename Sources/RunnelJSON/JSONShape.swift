import Foundation

/// What one quick pass over JSON text shows, without parsing it.
///
/// It finds what must be refused before a recursive decoder meets it, and what `JSONDecoder` lets through: that looks only
/// at the values that it is asked for, and takes UTF-16 and trailing commas. UTF-8 that passes both is JSON to any reader.
package struct JSONShape {
  package private(set) var isTooDeep: Bool = false

  /// A string, array or object is still open at the end.
  package private(set) var isCutShort: Bool = false

  /// A string, number, comma or bracket is not as JSON has it, or there is no value at all.
  package private(set) var isMalformed: Bool = false

  package init(of json: some ContiguousBytes, depthLimit: Int) {
    // Raw bytes are quick to scan. They are read within their bounds, and the pointer does not leave the closure.
    json.withUnsafeBytes { scan($0, depthLimit: depthLimit) }
  }

  private mutating func scan(_ bytes: UnsafeRawBufferPointer, depthLimit: Int) {
    var text: Cursor = Cursor(bytes: bytes, count: bytes.count)
    var depth: Int = 0
    var needsValue: Bool = true
    while let byte = text.next() {
      switch byte {
      case UInt8(ascii: "\""): isCutShort = !text.skipString()
      case UInt8(ascii: ":"): continue
      case UInt8(ascii: ","): text.require(depth > 0)
      case UInt8(ascii: "["), UInt8(ascii: "{"):
        depth += 1
        isTooDeep = depth > depthLimit
        if isTooDeep { return }
      case UInt8(ascii: "]"), UInt8(ascii: "}"):
        text.require(depth > 0 && !needsValue)
        depth = max(0, depth - 1)
      case UInt8(ascii: "t"): text.expect("rue")
      case UInt8(ascii: "f"): text.expect("alse")
      case UInt8(ascii: "n"): text.expect("ull")
      case UInt8(ascii: " "), UInt8(ascii: "\t"), UInt8(ascii: "\n"), UInt8(ascii: "\r"): continue
      case UInt8(ascii: "-"): text.require(Cursor.isDigit(text.upcoming))
      default: text.skipNumber(after: byte)
      }
      needsValue = byte == UInt8(ascii: ",")
    }
    isCutShort = isCutShort || depth > 0
    isMalformed = text.isMalformed || needsValue
  }
}

/// Passes over the tokens of JSON, and notes whether one is misspelt. It counts by hand, since slices and closures made a
/// debug build some thirty times slower.
private struct Cursor {
  let bytes: UnsafeRawBufferPointer
  let count: Int
  var index: Int = 0
  var isMalformed: Bool = false

  /// The next byte, or zero at the end.
  var upcoming: UInt8 { index < count ? bytes[index] : 0 }

  mutating func next() -> UInt8? {
    guard index < count else { return nil }
    index += 1
    return bytes[index - 1]
  }

  mutating func require(_ condition: Bool) {
    if !condition { isMalformed = true }
  }

  mutating func expect(_ word: String) {
    for letter in word.utf8 { require(skip(letter)) }
  }

  /// Returns whether the string is closed.
  mutating func skipString() -> Bool {
    while let byte = next() {
      if byte == UInt8(ascii: "\"") { return true }
      require(byte >= UInt8(ascii: " "))
      guard byte == UInt8(ascii: "\\") else { continue }
      if skip(UInt8(ascii: "u")) {
        for _ in 0..<4 { require(skip(anyOf: "0123456789abcdefABCDEF")) }
      } else {
        require(skip(anyOf: #""\/bfnrt"#))
      }
    }
    return false
  }

  mutating func skipNumber(after firstDigit: UInt8) {
    require(Self.isDigit(firstDigit))
    if skipDigits() { require(firstDigit != UInt8(ascii: "0")) }
    if skip(UInt8(ascii: ".")) { require(skipDigits()) }
    if skip(UInt8(ascii: "e")) || skip(UInt8(ascii: "E")) {
      _ = skip(anyOf: "+-")
      require(skipDigits())
    }
    // The decoder would take `1-2` for one number.
    require(upcoming != UInt8(ascii: "-"))
  }

  private mutating func skipDigits() -> Bool {
    let start: Int = index
    while Self.isDigit(upcoming) { index += 1 }
    return index > start
  }

  private mutating func skip(anyOf letters: String) -> Bool {
    letters.utf8.contains { skip($0) }
  }

  private mutating func skip(_ letter: UInt8) -> Bool {
    guard upcoming == letter else { return false }
    index += 1
    return true
  }

  static func isDigit(_ byte: UInt8) -> Bool {
    byte >= UInt8(ascii: "0") && byte <= UInt8(ascii: "9")
  }
}
