import Foundation
import RunnelJSON

/// The JSON object around a stored value: `{"format":1,"optionals":[],"value":…,"version":1}`.
enum Envelope {
  /// The version of this layout, which is Runnel's. `version` is the app's.
  static let format: Int = 1

  /// The one field that every format has.
  struct Stamp: Decodable {
    let format: Int
  }

  struct Header: Codable {
    var format: Int = Envelope.format
    let version: Int

    /// The paths of the value's optional fields. One that is listed and absent was `nil`; one that is not listed is newer
    /// than the data.
    let optionals: [[String]]?
  }

  /// The header and, if `isCurrent` says that it can be read as it stands, the value: one pass for the usual case.
  struct Contents<Value: Decodable>: DecodableWithConfiguration {
    let header: Header
    let value: Result<Value, any Error>?

    init(from decoder: any Decoder, configuration isCurrent: (Header) -> Bool) throws {
      header = try Header(from: decoder)
      value = isCurrent(header) ? Result { try Body<Value>(from: decoder).value } : nil
    }
  }

  private enum Key: String, CodingKey {
    case value
  }

  private struct Body<Value: Decodable>: Decodable {
    let value: Value

    init(from decoder: any Decoder) throws {
      value = try decoder.container(keyedBy: Key.self).decode(Value.self, forKey: .value)
    }
  }

  private struct Whole<Value: Encodable>: Encodable {
    let header: Header
    let value: Value

    func encode(to encoder: any Encoder) throws {
      try header.encode(to: encoder)
      var container: KeyedEncodingContainer<Key> = encoder.container(keyedBy: Key.self)
      try container.encode(value, forKey: .value)
    }
  }

  static func encode(_ value: some Encodable, version: Int) throws -> Data {
    try JSONEncoder.stored.encode(
      Whole(header: Header(version: version, optionals: Defaults.optionalFields(of: value)), value: value))
  }

  static func decodeValue<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
    try JSONDecoder.stored.decode(Body<Value>.self, from: data).value
  }
}
