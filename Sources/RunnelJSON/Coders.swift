import Foundation

extension JSONEncoder {
  /// Writes the same bytes for the same value, and refuses infinities and NaN.
  package static var stable: JSONEncoder {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return encoder
  }

  /// For stored values and recordings, where infinities and NaN are strings.
  package static var stored: JSONEncoder {
    let encoder: JSONEncoder = .stable
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return encoder
  }
}

extension JSONDecoder {
  /// Reads what `JSONEncoder.stored` writes.
  package static var stored: JSONDecoder {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return decoder
  }
}
