import Foundation
import Testing

@testable import RunnelSQLite

/// Files that SQLite finds sound, with values in them that Runnel never wrote.
struct DamagedRowTests {
  let place: Place

  init() async throws {
    place = try Place()
    try await place.backend().save(notes(1...3))
    try await place.backend(key: "other").save(notes([7]))
  }

  @Test(arguments: [#"{"id":1,"text":""}],"x":[0"#, #"{"id":1,"text":""},{"id":9,"text":""}"#, "", "["])
  func `a row that is not one whole value is refused`(json: String) async throws {
    try place.execute("UPDATE entries SET json = '\(json)' WHERE number = (1 << 40) + 1")
    let error = await #expect(throws: StorageError.self) { try await place.load() }
    #expect(error?.description.hasSuffix("a row is not valid JSON.") == true)
  }

  @Test(arguments: [0, -1, 0x80_0000, 0x100_0002, .max, .min] as [Int64])
  func `a slice with an impossible id is set aside, and spares the others`(id: Int64) async throws {
    try place.execute("UPDATE slices SET id = \(id), count = 0 WHERE key = 'notes'")
    let backend = place.backend()
    await #expect(throws: StorageError.self) { try await backend.load(fallback: nil) }
    await #expect(throws: StorageError.self) { try await backend.save(notes([4])) }
    try await place.backend(key: "new").save(notes([8]))
    try await backend.setAside()
    try await backend.save(notes([4]))
    #expect(try await place.load() == notes([4]))
    #expect(try await place.load(key: "other") == notes([7]))
    #expect(try await place.load(key: "new") == notes([8]))
  }

  @Test func `a slice that has run out of numbers counts from 1 again`() async throws {
    try place.execute("UPDATE entries SET number = (2 << 40) - 1 WHERE number = (1 << 40) + 3")
    let backend = place.backend()
    var rows = try #require(await backend.load(fallback: nil)).value
    rows.append(Note(id: 4))
    try await backend.save(rows)
    #expect(try await place.load() == rows)
    #expect(try await place.load(key: "other") == notes([7]))
  }

  @Test func `a row that could not be read back is not saved`() async throws {
    struct Price: Identifiable, Codable, Equatable { var id = 1, amount: Decimal }
    let backend = place.backend(Price.self, key: "prices")
    try await backend.save([Price(amount: 2)])
    await #expect(throws: StorageError.self) { try await backend.save([Price(amount: .nan)]) }
    #expect(try await backend.load(fallback: nil)?.value == [Price(amount: 2)])
  }
}
