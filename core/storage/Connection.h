#pragma once

#include <QDate>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>

namespace recre::storage {

/// Thrown by whatever touches the database, and caught by Database, which knows what to do about each kind.
class Failure : public std::runtime_error {
public:
    enum class Kind : std::uint8_t { Locked, DiskFull, Unwritable, Damaged, Newer, NotMigrated };

    Failure(Kind kind, const QString& detail) : std::runtime_error(detail.toStdString()), m_kind(kind) {}

    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// A value bound to a `?`. An empty optional and an invalid date are NULL.
struct Parameter {
    QVariant value;

    Parameter(qint64 number) : value(number) {}
    Parameter(const QString& text) : value(text.isNull() ? QString("") : text) {}
    Parameter(const QByteArray& bytes) : value(bytes) {}
    Parameter(std::chrono::milliseconds time) : Parameter(time.count()) {}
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

/// What a statement gives back. Each getter takes the next column of the present row.
class Rows {
public:
    Rows(const QSqlDatabase& database, const QString& statement, std::initializer_list<Parameter> parameters);
    Q_DISABLE_COPY_MOVE(Rows)
    ~Rows() = default;

    bool next();

    int integer() { return take().toInt(); }
    qint64 bigInteger() { return take().toLongLong(); }
    std::optional<int> optionalInteger();
    bool flag() { return take().toBool(); }
    QString text() { return take().toString(); }
    QByteArray bytes() { return take().toByteArray(); }
    QDate day() { return QDate::fromString(text(), Qt::ISODate); }
    std::chrono::milliseconds time() { return std::chrono::milliseconds(bigInteger()); }
    template <typename Id>
    Id id()
    {
        return static_cast<Id>(bigInteger());
    }

    qint64 insertedId() const { return m_query.lastInsertId().toLongLong(); }

private:
    QVariant take() { return m_query.value(m_column++); }

    QSqlQuery m_query;
    int m_column = 0;
};

/// An open SQLite database, for the thread that opened it only.
class Connection {
public:
    /// A `file:` URI, or `:memory:`.
    explicit Connection(const QString& address);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// The URI of a file, with SQLite's options such as `mode=ro`.
    static QString addressOf(const QString& path, const QString& options = {});

    Rows run(const QString& statement, std::initializer_list<Parameter> parameters = {});
    /// The first column of the first row, if there is one.
    std::optional<qint64> number(const QString& statement, std::initializer_list<Parameter> parameters = {});

private:
    void close();

    QString m_name;
    QSqlDatabase m_database;
};

enum class Access : std::uint8_t { Read, Write };

/// Rolled back unless it is committed.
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
