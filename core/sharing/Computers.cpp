#include "core/sharing/Computers.h"

#include "core/sharing/SharedFileTable.h"

namespace recre::sharing {

std::vector<Computer> listComputers(const storage::DatabaseReader& database)
{
    std::vector<known_files::Row> files;
    database([&files](storage::Connection& sql) { files = known_files::all(sql); });
    std::ranges::sort(files, {}, &known_files::Row::seenAt);
    std::map<QString, Computer> byId;
    for (const known_files::Row& row : files) {
        if (const QString& id = row.file.computer; row.file.kind == SharedFile::Kind::Players)
            byId[id] = {id, id.section('_', 0, 0), row.isOwn, row.seenAt};
    }
    std::vector<Computer> computers;
    for (auto [id, computer] : byId) {
        if (std::ranges::count(byId, computer.name, [](const auto& other) { return other.second.name; }) > 1)
            computer.name += " (" + id.right(4) + ')';
        computers.push_back(computer);
    }
    std::ranges::stable_partition(computers, &Computer::isThisOne);
    return computers;
}

void forgetComputer(const SharedFolder& shared, const QString& id, const storage::DatabaseReader& database)
{
    std::vector<known_files::Row> files;
    database([&files](storage::Connection& sql) { files = known_files::all(sql); });
    // Listing refuses a folder that is absent, where deleting would seem to succeed.
    const std::vector<SharedFile> present = shared.list();
    for (const known_files::Row& row : files) {
        if (row.file.computer == id && std::ranges::count(present, row.file.name(), &SharedFile::name) > 0)
            shared.remove(row.file);
    }
}

} // namespace recre::sharing
