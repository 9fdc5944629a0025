import Foundation
import RunnelJSON

/// How one slice's value becomes bytes, and how bytes of any earlier version become today's value.
package struct ValueFormat<Value: Codable & Sendable>: Sendable {
  package let key: String
  package let version: Int
  let migrations: [Migration]

  /// The app's model for missing fields, if it gave one.
  let defaults: Value?

  func encode(_ value: Value, limit: Int) throws -> Data {
    let data: Data = try Envelope.encode(value, version: version)
    try Limits.checkSize(data.count, limit: limit, key: key)
    try Limits.checkShape(of: data, key: key, ifMalformed: Limits.unwritableNumber)
    return data
  }

  /// Reads an envelope. `isOutdated` says that it was migrated or filled in, and so should be written again.
  ///
  /// - Parameter fallback: The model for missing fields if the app gave none: the value in the store's first state.
  package func decode(_ data: Data, fallback: Value?) throws -> (value: Value, isOutdated: Bool) {
    try Limits.checkShape(of: data, key: key, ifMalformed: "is not valid JSON.")
    let model: Value? = defaults ?? fallback
    let optionals: [[String]] = model.map { Defaults.optionalFields(of: $0) } ?? []
    func newOptionals(since header: Envelope.Header) -> [[String]] {
      header.optionals.map { known in optionals.filter { !known.contains($0) } } ?? []
    }
    let contents: Envelope.Contents<Value>
    do {
      contents = try JSONDecoder.stored.decode(
        Envelope.Contents<Value>.self, from: data,
        configuration: {
          $0.format == Envelope.format && $0.version == version && newOptionals(since: $0).isEmpty
        })
    } catch let error as DecodingError {
      if let stamp = try? JSONDecoder.stored.decode(Envelope.Stamp.self, from: data) {
        try check(format: stamp.format)
      }
      if case .dataCorrupted = error { throw StorageError(.unrecognized, key: key, "is not valid JSON.") }
      throw StorageError(.unrecognized, key: key, "is not in Runnel's format: \(error.summary()).")
    }
    if case .success(let value) = contents.value { return (value, false) }

    let migrated: Data = try migrate(data, header: contents.header)
    do {
      guard let model else { return (try Envelope.decodeValue(Value.self, from: migrated), true) }
      let header: Envelope.Header = try JSONDecoder.stored.decode(Envelope.Header.self, from: migrated)
      let filler: Defaults = try Defaults(model, modelsElements: defaults != nil)
      return (try filler.decode(Value.self, from: migrated, newOptionals: newOptionals(since: header)), true)
    } catch let error as DecodingError {
      throw StorageError(
        .unrecognized, key: key,
        "does not fit \(qualifiedName(of: Value.self)): \(error.summary(skipping: 1)). "
          + "If the type has changed, raise the version and add a migration, or give the slice defaults.")
    }
  }

  private func check(format: Int) throws(StorageError) {
    guard format <= Envelope.format else {
      throw StorageError(.newerVersion, key: key, "has format \(format), from a newer release of Runnel.")
    }
    guard format >= 1 else {
      throw StorageError(.unrecognized, key: key, "has format \(format), which Runnel has never written.")
    }
  }

  private func migrate(_ data: Data, header: Envelope.Header) throws(StorageError) -> Data {
    try check(format: header.format)
    guard header.version <= version else {
      throw StorageError(
        .newerVersion, key: key, "has version \(header.version), and this app reads up to \(version).")
    }
    var data: Data = data
    for step in header.version..<version {
      guard let migration = migrations.first(where: { $0.version == step }) else {
        throw StorageError(
          .migrationFailed, key: key, "has version \(header.version), and there is no migration from \(step)."
        )
      }
      do {
        data = try migration.apply(data)
      } catch {
        let cause: String = (error as? DecodingError)?.summary(skipping: 1) ?? describe(error)
        throw StorageError(
          .migrationFailed, key: key, "could not be migrated from version \(step): \(cause).")
      }
    }
    return data
  }
}
