#pragma once

#include "core/play/Grid.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace recre {

/// Strict reading of the JSON that Récré itself wrote. A missing or unusable field is a UserError that names it.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    explicit JsonFields(QJsonObject object) : m_object(std::move(object)) {}

    const QJsonObject& json() const { return m_object; }
    bool has(const QString& key) const { return m_object.contains(key); }
    /// Reads a boolean; false if the key is missing.
    bool flag(const QString& key) const;
    int integer(const QString& key, int low, int high) const;
    /// Like integer(), but empty if the key is missing or null.
    std::optional<int> optionalInteger(const QString& key, int low, int high) const;
    QString text(const QString& key) const;
    QStringList texts(const QString& key) const;
    QJsonArray array(const QString& key) const;
    QJsonObject object(const QString& key) const;
    /// Reads `[width, height]`, each from `low` to `high`.
    GridSize size(const QString& key, int low, int high) const;

    /// Reads an enum stored as text. `ids` names the enum's values, in order.
    template <typename Enum>
    Enum choice(const QString& key, std::span<const char* const> ids) const
    {
        return static_cast<Enum>(indexIn(key, ids));
    }

    [[noreturn]] void refuse(const QString& key) const;

private:
    QJsonValue typed(const QString& key, QJsonValue::Type type) const;
    int indexIn(const QString& key, std::span<const char* const> ids) const;

    QJsonObject m_object;
};

inline QJsonArray toJson(GridSize size)
{
    return {size.width, size.height};
}

/// Copies every field of `fields` into `object`.
inline void insertAll(QJsonObject& object, const QJsonObject& fields)
{
    for (auto field = fields.begin(); field != fields.end(); ++field)
        object.insert(field.key(), field.value());
}

template <typename Enum>
QString idOf(Enum value, std::span<const char* const> ids)
{
    return ids[static_cast<std::size_t>(value)];
}

} // namespace recre
