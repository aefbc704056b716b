#pragma once

#include <QCoreApplication>

#include <cstdint>
#include <stdexcept>

namespace recre::storage {

enum class Access : std::uint8_t { Read, Write };

/// The exception for an SQLite or database file error. Database and DataFolder catch it, so their callers never see it.
class DatabaseError : public std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(DatabaseError)

public:
    enum class Kind : std::uint8_t {
        Locked,
        DiskFull,
        NoPermission,
        InputOutput,
        /// The file was written by a later release.
        Newer,
        Damaged,
        /// SQLite refused a statement.
        Rejected,
        NotMigrated
    };

    DatabaseError(Kind kind, const QString& detail) : std::runtime_error(detail.toStdString()), m_kind(kind) {}

    Kind kind() const { return m_kind; }
    /// Whether trying again later may work.
    bool isTemporary() const { return m_kind <= Kind::InputOutput; }
    /// Whether the file should be checked for damage. The real cause may instead be a faulty statement or migration.
    bool suggestsDamage() const { return m_kind >= Kind::Damaged; }
    /// The cause as a translated clause, to put in a message for the player.
    QString cause(Access access) const;

private:
    Kind m_kind;
};

} // namespace recre::storage
