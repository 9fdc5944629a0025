import Runnel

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
