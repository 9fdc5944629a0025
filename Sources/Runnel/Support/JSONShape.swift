/// What one quick pass over JSON text shows, without parsing it.
///
/// It finds what must be refused before a recursive decoder meets it, and what `JSONDecoder` lets through: that looks only
/// at the values that it is asked for, and takes UTF-16 and trailing commas. Text that passes both is JSON to any reader.
package struct JSONShape {
  package private(set) var isTooDeep: Bool = false

  /// A string, array or object is still open at the end.
  package private(set) var isCutShort: Bool = false

  /// A string, number, comma or bracket is not as JSON has it, or there is no value at all.
  package private(set) var isMalformed: Bool = false

  /// `bytes` is unsafe only to be quick. It is read within its bounds, and not after this returns.
  package init(of bytes: UnsafeRawBufferPointer, depthLimit: Int) {
    var text: Cursor = Cursor(rest: bytes[...])
    var depth: Int = 0
    var needsValue: Bool = true
    while let byte = text.rest.popFirst() {
      switch Unicode.Scalar(byte) {
      case " ", "\t", "\n", "\r", ":": continue
      case "\"": isCutShort = !text.skipString()
      case ",": text.require(depth > 0)
      case "[", "{":
        depth += 1
        isTooDeep = depth > depthLimit
        if isTooDeep { return }
      case "]", "}":
        text.require(depth > 0 && !needsValue)
        depth = max(0, depth - 1)
      case "t": text.require(text.skip("rue"))
      case "f": text.require(text.skip("alse"))
      case "n": text.require(text.skip("ull"))
      case "-": text.skipNumber(after: text.skip(where: Cursor.isDigit))
      default: text.skipNumber(after: Cursor.isDigit(byte) ? byte : nil)
      }
      needsValue = byte == UInt8(ascii: ",")
    }
    isCutShort = isCutShort || depth > 0
    isMalformed = text.isMalformed || needsValue
  }
}

/// Passes over the tokens of JSON, and notes whether one is misspelt.
private struct Cursor {
  var rest: Slice<UnsafeRawBufferPointer>
  var isMalformed: Bool = false

  /// Returns whether the string is closed.
  mutating func skipString() -> Bool {
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "\"") { return true }
      require(byte >= UInt8(ascii: " "))
      guard byte == UInt8(ascii: "\\") else { continue }
      if skip("u") {
        for _ in 0..<4 { require(skip(anyOf: "0123456789abcdefABCDEF")) }
      } else {
        require(skip(anyOf: #""\/bfnrt"#))
      }
    }
    return false
  }

  mutating func skipNumber(after firstDigit: UInt8?) {
    guard let firstDigit else { return require(false) }
    if skipDigits() { require(firstDigit != UInt8(ascii: "0")) }
    if skip(".") { require(skipDigits()) }
    if skip(anyOf: "eE") {
      _ = skip(anyOf: "+-")
      require(skipDigits())
    }
    // The decoder would take `1-2` for one number.
    require(!skip(anyOf: "-"))
  }

  mutating func skipDigits() -> Bool {
    let count: Int = rest.count
    rest = rest.drop(while: Self.isDigit)
    return rest.count < count
  }

  mutating func skip(_ word: String) -> Bool {
    word.utf8.allSatisfy { letter in skip { $0 == letter } != nil }
  }

  mutating func skip(anyOf letters: String) -> Bool {
    skip(where: letters.utf8.contains) != nil
  }

  mutating func skip(where isWanted: (UInt8) -> Bool) -> UInt8? {
    rest.first.map(isWanted) == true ? rest.removeFirst() : nil
  }

  mutating func require(_ condition: Bool) {
    if !condition { isMalformed = true }
  }

  static func isDigit(_ byte: UInt8) -> Bool {
    byte >= UInt8(ascii: "0") && byte <= UInt8(ascii: "9")
  }
}

extension DecodingError {
  /// Where in the value decoding failed, and why, without quoting the value: `items[2].name is missing`.
  package func summary(skipping count: Int = 0) -> String {
    func place(_ path: [any CodingKey]) -> String {
      let text: String = path.dropFirst(count).map { key in
        key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)"
      }.joined()
      return text.isEmpty ? "the value" : String(describe(String(text.drop { $0 == "." }), limit: 120))
    }
    return switch self {
    case .keyNotFound(let key, let context): "\(place(context.codingPath + [key])) is missing"
    case .valueNotFound(_, let context): "\(place(context.codingPath)) is null"
    case .typeMismatch(let type, let context):
      "\(place(context.codingPath)) is not a valid \(qualifiedName(of: type))"
    case .dataCorrupted(let context): "\(place(context.codingPath)) is not valid"
    @unknown default: "the value is not valid"
    }
  }
}
