import Foundation

enum Thirst: String, CaseIterable, Codable {
    case low, medium, high

    var daysBetweenWatering: Int {
        switch self {
        case .low: return 14
        case .medium: return 7
        case .high: return 2
        }
    }
}

struct Plant: Codable, Identifiable {
    var id = UUID()
    let name: String
    let thirst: Thirst
    var lastWatered = Date()

    func nextWatering() -> Date {
        lastWatered.adding(days: thirst.daysBetweenWatering)
    }

    func needsWater() -> Bool {
        nextWatering() <= Date()
    }

    mutating func water() {
        lastWatered = Date()
    }
}

extension Date {
    func adding(days: Int) -> Date {
        Calendar.current.date(byAdding: .day, value: days, to: self) ?? self
    }
}
