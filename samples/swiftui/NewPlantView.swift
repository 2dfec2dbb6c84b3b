import SwiftUI

struct NewPlantView: View {
    @EnvironmentObject private var garden: Garden
    @Environment(\.dismiss) private var dismiss
    @State private var name = ""
    @State private var thirst = Thirst.medium

    var body: some View {
        Form {
            TextField("Name", text: $name)
            Picker("Thirst", selection: $thirst) {
                ForEach(Thirst.allCases, id: \.self) { level in
                    Text("Every \(level.daysBetweenWatering) days")
                }
            }
            Button("Save", action: save).disabled(name.isEmpty)
        }
    }

    private func save() {
        garden.add(named: name, thirst: thirst)
        dismiss()
    }
}
