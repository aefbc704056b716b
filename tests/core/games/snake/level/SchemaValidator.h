#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace recre::snake {

/// The part of JSON Schema that the level schema uses. Any other keyword is a fault, so none goes unchecked.
class SchemaValidator {
public:
    explicit SchemaValidator(QJsonObject schema) : m_root(std::move(schema)) {}

    /// Each is a path and the keyword that it breaks, such as "/walls/0: minItems".
    QStringList faults(const QJsonValue& value) const { return faults(value, m_root, {}); }

private:
    QStringList faults(const QJsonValue& value, const QJsonObject& schema, const QString& path) const
    {
        const QStringList notes{"$schema", "$defs", "title", "description"};
        QStringList found;
        for (const QString& keyword : schema.keys()) {
            const QJsonValue rule = schema[keyword];
            if (keyword == "$ref") {
                const QJsonValue target = m_root["$defs"][rule.toString().remove("#/$defs/")];
                found << (target.isObject() ? faults(value, target.toObject(), path) : QStringList{path + ": $ref"});
            } else if (keyword == "items") {
                for (int i = 0; i < value.toArray().size(); ++i)
                    found << faults(value[i], rule.toObject(), path + '/' + QString::number(i));
            } else if (keyword == "properties") {
                for (const QString& key : value.toObject().keys())
                    found << faults(value[key], rule[key].toObject(), path + '/' + key);
            } else if (!notes.contains(keyword) && !obeys(value, keyword, schema)) {
                found << path + ": " + keyword;
            }
        }
        return found;
    }

    static bool obeys(const QJsonValue& value, const QString& keyword, const QJsonObject& schema)
    {
        const QJsonValue rule = schema[keyword];
        const QJsonArray items = value.toArray();
        const QJsonObject members = value.toObject();
        if (keyword == "type")
            return rule == typeOf(value);
        if (keyword == "enum")
            return rule.toArray().contains(value);
        if (keyword == "minimum")
            return !value.isDouble() || value.toDouble() >= rule.toDouble();
        if (keyword == "maximum")
            return !value.isDouble() || value.toDouble() <= rule.toDouble();
        if (keyword == "maxLength")
            return value.toString().toUcs4().size() <= rule.toInt();
        if (keyword == "minItems")
            return !value.isArray() || items.size() >= rule.toInt();
        if (keyword == "maxItems")
            return items.size() <= rule.toInt();
        if (keyword == "required") {
            const auto isThere = [&](const QString& key) { return members.contains(key); };
            return !value.isObject() || std::ranges::all_of(rule.toVariant().toStringList(), isThere);
        }
        if (keyword == "additionalProperties" && rule == false) {
            const auto isKnown = [&](const QString& key) { return schema["properties"][key].isObject(); };
            return std::ranges::all_of(members.keys(), isKnown);
        }
        return false;
    }

    static QString typeOf(const QJsonValue& value)
    {
        if (value.isDouble())
            return value.toDouble() == static_cast<double>(value.toInteger()) ? "integer" : "number";
        if (value.isArray() || value.isObject())
            return value.isArray() ? "array" : "object";
        return value.isString() ? "string" : value.isBool() ? "boolean" : "null";
    }

    QJsonObject m_root;
};

} // namespace recre::snake
