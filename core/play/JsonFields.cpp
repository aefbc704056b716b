#include "core/play/JsonFields.h"

#include "core/play/UserError.h"

namespace recre {

bool JsonFields::flag(const QString& key) const
{
    return has(key) && typed(key, QJsonValue::Bool).toBool();
}

int JsonFields::integer(const QString& key, int low, int high) const
{
    const qint64 value = typed(key, QJsonValue::Double).toInteger(qint64{low} - 1);
    if (value < low || value > high)
        throw UserError(tr("« %1 » doit être un nombre entier de %2 à %3").arg(key).arg(low).arg(high));
    return static_cast<int>(value);
}

std::optional<int> JsonFields::optionalInteger(const QString& key, int low, int high) const
{
    const QJsonValue value = m_object.value(key);
    return value.isNull() || value.isUndefined() ? std::nullopt : std::optional(integer(key, low, high));
}

QString JsonFields::text(const QString& key) const
{
    return typed(key, QJsonValue::String).toString();
}

QStringList JsonFields::texts(const QString& key) const
{
    QStringList texts;
    for (const auto& value : array(key)) {
        if (!value.isString())
            refuse(key);
        texts << value.toString();
    }
    return texts;
}

QJsonArray JsonFields::array(const QString& key) const
{
    return typed(key, QJsonValue::Array).toArray();
}

QJsonObject JsonFields::object(const QString& key) const
{
    return typed(key, QJsonValue::Object).toObject();
}

GridSize JsonFields::size(const QString& key, int low, int high) const
{
    const QJsonArray sides = array(key);
    const GridSize size{sides.at(0).toInt(-1), sides.at(1).toInt(-1)};
    if (sides.size() != 2 || std::min(size.width, size.height) < low || std::max(size.width, size.height) > high)
        throw UserError(tr("la grille doit avoir de %1 à %2 cases de côté").arg(low).arg(high));
    return size;
}

void JsonFields::refuse(const QString& key) const
{
    throw UserError(has(key) ? tr("la valeur de « %1 » n’est pas valable").arg(key) : tr("il manque « %1 »").arg(key));
}

QJsonValue JsonFields::typed(const QString& key, QJsonValue::Type type) const
{
    const QJsonValue value = m_object.value(key);
    if (value.type() != type)
        refuse(key);
    return value;
}

int JsonFields::indexIn(const QString& key, std::span<const char* const> ids) const
{
    const QString value = text(key);
    QStringList known;
    for (const char* id : ids)
        known << id;
    if (!known.contains(value))
        throw UserError(tr("« %1 » doit valoir l’un de ces mots : %2").arg(key, known.join(", ")));
    return static_cast<int>(known.indexOf(value));
}

} // namespace recre
