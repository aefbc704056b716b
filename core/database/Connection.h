#pragma once

#include "core/database/DatabaseError.h"

#include <QDate>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QUuid>
#include <QVariant>

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

namespace recre::storage {

class Connection;

/// Work on the database, done inside one transaction.
using Task = std::function<void(Connection&)>;

/// A value bound to a `?` in an SQL statement. An empty optional and an invalid date are bound as NULL.
struct Parameter {
    QVariant value;

    explicit Parameter(QVariant any) : value(std::move(any)) {}
    Parameter(qint64 number) : value(number) {}
    Parameter(const QString& text) : value(text.isNull() ? QString("") : text) {}
    Parameter(const QByteArray& bytes) : value(bytes) {}
    Parameter(std::chrono::milliseconds time) : Parameter(time.count()) {}
    Parameter(const QUuid& id) : value(id.toString(QUuid::WithoutBraces)) {}
    Parameter(QDate day) : value(day.isValid() ? day.toString(Qt::ISODate) : QVariant()) {}
    template <typename Id, typename = std::enable_if_t<std::is_enum_v<Id>>>
    Parameter(Id id) : Parameter(static_cast<qint64>(id))
    {
    }
    template <typename T>
    Parameter(const std::optional<T>& maybe) : value(maybe ? Parameter(*maybe).value : QVariant())
    {
    }
};

/// The result of an SQL statement. Call next() for each row; each getter then reads the next column of that row.
class Rows {
public:
    Rows(Connection& connection, const QString& statement, const std::vector<Parameter>& parameters);
    ~Rows();
    Q_DISABLE_COPY_MOVE(Rows)

    bool next();

    int integer() { return take().toInt(); }
    qint64 bigInteger() { return take().toLongLong(); }
    std::optional<int> optionalInteger();
    bool flag() { return take().toBool(); }
    QString text() { return take().toString(); }
    QByteArray bytes() { return take().toByteArray(); }
    QUuid uuid() { return QUuid::fromString(text()); }
    QDate day() { return QDate::fromString(text(), Qt::ISODate); }
    std::chrono::milliseconds time() { return std::chrono::milliseconds(bigInteger()); }
    template <typename Id>
    Id id()
    {
        return static_cast<Id>(bigInteger());
    }
    template <typename Id>
    std::optional<Id> optionalId()
    {
        const QVariant value = take();
        return value.isNull() ? std::nullopt : std::optional(static_cast<Id>(value.toLongLong()));
    }
    QVariant take() { return m_query->value(m_column++); }

    int changedCount() const { return m_query->numRowsAffected(); }
    qint64 insertedId() const { return m_query->lastInsertId().toLongLong(); }

private:
    Connection& m_connection;
    QString m_statement;
    std::unique_ptr<QSqlQuery> m_query;
    int m_column = 0;
};

/// An open SQLite database, usable only in the thread that opened it. The storage code runs all its SQL through this
/// class, which throws a DatabaseError on error: `Rows rows = sql.run("SELECT name FROM profiles WHERE id = ?", {id});`
class Connection {
public:
    /// `address` is a `file:` URI from addressOf(), or `:memory:`.
    explicit Connection(const QString& address);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// The URI of a file, with SQLite's options such as `mode=ro`.
    static QString addressOf(const QString& path, const QString& options = {});

    Rows run(const QString& statement, const std::vector<Parameter>& parameters = {});
    /// Runs the statement and returns the first column of its first row, or nothing if there is no row.
    std::optional<qint64> number(const QString& statement, const std::vector<Parameter>& parameters = {});

private:
    friend class Rows;

    void close();

    QString m_name;
    QSqlDatabase m_database;
    /// A cache of the prepared statements that no Rows is using. Preparing most statements is slower than running them.
    std::unordered_map<QString, std::unique_ptr<QSqlQuery>> m_prepared;
};

/// An SQL transaction, which the destructor rolls back unless commit() was called.
class Transaction {
public:
    Transaction(Connection& connection, Access access);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Connection& m_connection;
    bool m_isCommitted = false;
};

} // namespace recre::storage
