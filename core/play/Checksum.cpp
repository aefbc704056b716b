#include "core/play/Checksum.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace recre {
namespace {

void addToHash(QCryptographicHash& hash, const QJsonValue& value)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        QStringList keys = object.keys();
        keys.sort();
        hash.addData("{");
        for (const QString& key : keys) {
            addToHash(hash, key);
            addToHash(hash, object[key]);
        }
        hash.addData("}");
    } else if (value.isArray()) {
        hash.addData("[");
        for (const auto& element : value.toArray())
            addToHash(hash, element);
        hash.addData("]");
    } else if (value.isString()) {
        const QByteArray text = value.toString().toUtf8();
        hash.addData('"' + QByteArray::number(text.size()) + ':');
        hash.addData(text);
    } else if (value.isBool()) {
        hash.addData(value.toBool() ? "true" : "false");
    } else {
        hash.addData(QByteArray::number(value.toInteger(-1)) + ',');
    }
}

} // namespace

QString checksumOf(const QJsonObject& json)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    addToHash(hash, json);
    return hash.result().toHex();
}

} // namespace recre
