import Foundation
import RunnelJSON

/// Fills in the fields that were added to a type after its data was stored.
///
/// Only what the type proves to be new is filled: a required field that the decoder asks for in vain, and an optional field
/// that the data's header does not list. So a field that the user set to `nil`, or an entry that they deleted from a
/// dictionary, never comes back.
struct Defaults {
  /// The envelope of the default value.
  private let model: JSONValue

  /// Whether the model's arrays hold an example of their elements.
  private let modelsElements: Bool

  init(_ value: some Encodable, modelsElements: Bool) throws {
    model = try JSONDecoder.stored.decode(JSONValue.self, from: Envelope.encode(value, version: 0))
    self.modelsElements = modelsElements
  }

  /// The paths of the optional properties in `value` and the structs inside it, not counting those in collections or enums.
  static func optionalFields(of value: Any) -> [[String]] {
    let mirror: Mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional {
      return mirror.children.first.map { optionalFields(of: $0.value) } ?? []
    }
    guard mirror.displayStyle == .struct else { return [] }
    return mirror.children.flatMap { child -> [[String]] in
      guard let label = child.label else { return [] }
      let isOptional: Bool = Mirror(reflecting: child.value).displayStyle == .optional
      return ((isOptional ? [[]] : []) + optionalFields(of: child.value)).map { [label] + $0 }
    }
  }

  /// Decodes `data`, filling `newOptionals` and then each required field that turns out to be missing.
  func decode<Value: Decodable>(_ type: Value.Type, from data: Data, newOptionals: [[String]]) throws -> Value
  {
    var stored: JSONValue = try JSONDecoder.stored.decode(JSONValue.self, from: data)
    for path in newOptionals { _ = fill(&stored, from: model, path: ["value"] + path[...]) }
    while true {
      do {
        return try Envelope.decodeValue(type, from: JSONEncoder.stored.encode(stored))
      } catch DecodingError.keyNotFound(let key, let context) {
        // Each round fills a field, and the model has only so many.
        guard fill(&stored, from: model, path: (context.codingPath + [key]).map(\.stringValue)[...]) else {
          throw DecodingError.keyNotFound(key, context)
        }
      }
    }
  }

  /// Copies the model's value at `path` to where it is missing: in an array, to every element. Returns whether it did.
  private func fill(_ stored: inout JSONValue, from model: JSONValue, path: ArraySlice<String>) -> Bool {
    guard let name = path.first else { return false }
    if case .array(var elements) = stored {
      guard modelsElements, case .array(let examples) = model, let example = examples.first else {
        return false
      }
      let filled: [Int] = elements.indices.filter {
        fill(&elements[$0], from: example, path: path.dropFirst())
      }
      stored = .array(elements)
      return !filled.isEmpty
    }
    guard case .object(var object) = stored, case .object(let parts) = model, let part = parts[name] else {
      return false
    }
    if var inner = object[name] {
      guard fill(&inner, from: part, path: path.dropFirst()) else { return false }
      object[name] = inner
    } else {
      guard path.count == 1 else { return false }
      object[name] = part
    }
    stored = .object(object)
    return true
  }
}
