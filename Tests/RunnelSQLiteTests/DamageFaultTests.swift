import Testing

@testable import RunnelSQLite

struct DamageFaultTests {
  let place: Place

  init() throws { place = try Place() }

  @Test func `stored rows that have come to share an id are saved soundly afterwards`() async throws {
    try await place.backend().save(notes(0..<4))
    try place.execute(#"UPDATE entries SET json = '{"id":0,"text":"note 0"}' WHERE json LIKE '%note 1%'"#)
    let backend = place.backend()
    var rows = try #require(try await backend.load(fallback: nil)?.value)
    #expect(rows == notes([0, 2, 3]))
    rows[id: 3]?.text = "edited"
    try await backend.save(rows)
    #expect(try await place.load() == rows)
  }

  @Test func `a purge removes a sound slice from a file that is damaged elsewhere`() async throws {
    try await place.backend().save([Note(id: 1, text: "secret")])
    try await place.backend(key: "other").save(notes(0..<500))
    try RecoveryTests.Damage.scrambled.apply(to: place)
    try await place.backend().purge()
    #expect(try await place.load() == nil)
    #expect(try !place.contains("secret"))
  }
}
