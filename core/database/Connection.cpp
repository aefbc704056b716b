#include "core/database/Connection.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUrl>

#include <atomic>

namespace recre::storage {
namespace {

/// SQLite's primary result codes, which Qt gives as text.
enum class Code : std::uint8_t {
    Error = 1,
    Permission = 3,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    Protocol = 15,
    TooBig = 18,
    Constraint = 19,
    Mismatch = 20,
    NotADatabase = 26,
};

DatabaseError::Kind kindOf(Code code)
{
    switch (code) {
    case Code::Busy:
    case Code::Locked:
    case Code::Protocol:
        return DatabaseError::Kind::Locked;
    case Code::Corrupt:
    case Code::NotADatabase:
        return DatabaseError::Kind::Damaged;
    case Code::Full:
        return DatabaseError::Kind::DiskFull;
    case Code::Permission:
    case Code::ReadOnly:
    case Code::CannotOpen:
        return DatabaseError::Kind::NoPermission;
    case Code::Error:
    case Code::TooBig:
    case Code::Constraint:
    case Code::Mismatch:
        return DatabaseError::Kind::Rejected;
    }
    return DatabaseError::Kind::InputOutput;
}

DatabaseError failureOf(const QSqlError& error)
{
    // Qt gives no code when it fails to open a file.
    const int code = error.nativeErrorCode().toInt();
    return {kindOf(code > 0 ? static_cast<Code>(code & 0xFF) : Code::CannotOpen), error.text()};
}

QString uniqueName()
{
    static std::atomic<int> count = 0;
    return QString("recre-%1").arg(++count);
}

} // namespace

Rows::Rows(Connection& connection, const QString& statement, const std::vector<Parameter>& parameters)
    : m_connection(connection), m_statement(statement), m_query(std::move(connection.m_prepared[statement]))
{
    if (!m_query) {
        m_query = std::make_unique<QSqlQuery>(connection.m_database);
        m_query->setForwardOnly(true);
        if (!m_query->prepare(statement))
            throw failureOf(m_query->lastError());
    }
    for (const Parameter& parameter : parameters)
        m_query->addBindValue(parameter.value);
    if (!m_query->exec())
        throw failureOf(m_query->lastError());
}

Rows::~Rows()
{
    m_query->finish();
    m_connection.m_prepared[m_statement] = std::move(m_query);
}

bool Rows::next()
{
    m_column = 0;
    if (m_query->next())
        return true;
    if (m_query->lastError().isValid())
        throw failureOf(m_query->lastError());
    return false;
}

std::optional<int> Rows::optionalInteger()
{
    const QVariant value = take();
    return value.isNull() ? std::nullopt : std::optional(value.toInt());
}

Connection::Connection(const QString& address)
    : m_name(uniqueName()), m_database(QSqlDatabase::addDatabase("QSQLITE", m_name))
{
    // The busy timeout is short because Database does its own retrying.
    m_database.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=20");
    m_database.setDatabaseName(address);
    if (!m_database.open()) {
        const QSqlError error = m_database.lastError();
        close();
        throw failureOf(error);
    }
}

Connection::~Connection()
{
    close();
}

QString Connection::addressOf(const QString& path, const QString& options)
{
    // The server of a path such as //server/share stays in the path: SQLite refuses it as the URI's host.
    const QString absolute = QFileInfo(path).absoluteFilePath();
    return (absolute.startsWith('/') ? "file://" : "file:///") + QUrl::toPercentEncoding(absolute, "/:") + '?' +
           options;
}

Rows Connection::run(const QString& statement, const std::vector<Parameter>& parameters)
{
    return {*this, statement, parameters};
}

std::optional<qint64> Connection::number(const QString& statement, const std::vector<Parameter>& parameters)
{
    Rows rows = run(statement, parameters);
    return rows.next() ? std::optional(rows.bigInteger()) : std::nullopt;
}

void Connection::close()
{
    m_prepared.clear();
    m_database = {};
    QSqlDatabase::removeDatabase(m_name);
}

Transaction::Transaction(Connection& connection, Access access) : m_connection(connection)
{
    // A write transaction locks at once: SQLite does not wait for a lock in the middle of a transaction.
    connection.run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction()
{
    try {
        if (!m_isCommitted)
            m_connection.run("ROLLBACK");
    } catch (const DatabaseError&) {
        // After some failures, such as a full disk, SQLite has already rolled back.
    }
}

void Transaction::commit()
{
    m_connection.run("COMMIT");
    m_isCommitted = true;
}

} // namespace recre::storage
