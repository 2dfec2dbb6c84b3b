import UIKit

final class ShelfController: ScreenController {
    @IBOutlet private var table: UITableView!

    override func viewDidLoad() {
        super.viewDidLoad()
        let refresh = UIRefreshControl()
        refresh.addTarget(self, action: #selector(pulledToRefresh(_:)), for: .valueChanged)
        table.refreshControl = refresh
    }

    override func render() {
        table.reloadData()
    }

    @IBAction private func addTapped(_ sender: UIBarButtonItem) {
        shelf.add(Book(title: "Book \(shelf.books.count + 1)", pageCount: 200))
    }

    @IBAction private func clearTapped(_ sender: UIBarButtonItem) {
        shelf.removeFinished()
    }

    @objc private func pulledToRefresh(_ sender: UIRefreshControl) {
        shelf.restore()
        sender.endRefreshing()
    }
}

extension ShelfController: UITableViewDataSource, UITableViewDelegate {
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        shelf.books.count
    }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "Book", for: indexPath)
        (cell as? BookCell)?.show(shelf.books[indexPath.row])
        return cell
    }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        guard let page = storyboard?.instantiateViewController(withIdentifier: "Book") as? BookController else { return }
        page.open(bookAt: indexPath.row)
        show(page, sender: self)
    }
}

final class BookCell: UITableViewCell {
    func show(_ book: Book) {
        textLabel?.text = "\(book.title): \(book.progressText())"
    }
}
