#include "core/cartable/JsonLines.h"

#include "core/play/Files.h"

#include <QJsonDocument>

namespace recre::cartable {
void JsonLinesWriter::add(const QJsonObject& json)
{
    constexpr std::size_t batchSize = 500;
    m_batch.push_back(json);
    if (m_batch.size() == batchSize)
        packBatch();
}

void JsonLinesWriter::finish()
{
    if (!m_batch.empty())
        packBatch();
    if (m_packing.valid())
        m_packing.get();
}

void JsonLinesWriter::packBatch()
{
    if (m_packing.valid())
        m_packing.get();
    else
        m_zip.add({m_name});
    m_packing = std::async(std::launch::async, [this, batch = std::exchange(m_batch, {})] {
        for (const QJsonObject& json : batch)
            m_zip.append(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
    });
}

qsizetype JsonLinesReader::count(int most) const
{
    qsizetype lines = 0;
    if (!m_zip.contains(m_name))
        return lines;
    m_zip.read(m_name, maxMegabytes, [&](const QByteArray& piece) {
        lines += piece.count('\n');
        if (lines > most)
            throw Refusal(tr("« %2 » dépasse la limite de %1 lignes").arg(most).arg(m_name));
    });
    return lines;
}

void JsonLinesReader::forEachBatch(const std::function<void(Batch)>& take) const
{
    if (!m_zip.contains(m_name))
        return;
    const QString tooLong = tr("la ligne est tronquée, ou dépasse la limite de %1 Mo").arg(maxLineMegabytes);
    // What follows the last line feed so far, and the number of that line.
    QByteArray rest;
    qsizetype number = 1;
    m_zip.read(m_name, maxMegabytes, [&](const QByteArray& piece) {
        const qsizetype end = piece.lastIndexOf('\n');
        if (rest.size() + (end < 0 ? piece.size() : piece.indexOf('\n')) > maxLineMegabytes * Files::megabyte)
            throw atLine(number, tooLong);
        if (end >= 0)
            take({std::exchange(rest, {}) + piece.first(end), number});
        rest += piece.sliced(end + 1);
        number += piece.count('\n');
    });
    if (!rest.isEmpty())
        throw atLine(number, tooLong);
}

void JsonLinesReader::parseBatch(const Batch& batch, const std::function<void(const QJsonObject&)>& take) const
{
    qsizetype number = batch.firstLine;
    try {
        for (const QByteArray& line : batch.text.split('\n')) {
            const QJsonDocument json = QJsonDocument::fromJson(line);
            if (!json.isObject())
                throw Refusal(tr("le texte est abîmé"));
            take(json.object());
            ++number;
        }
    } catch (const Refusal& refusal) {
        throw atLine(number, refusal.cause());
    }
}

Refusal JsonLinesReader::atLine(qsizetype number, const QString& cause) const
{
    return Refusal(tr("à la ligne %1 de « %2 », %3").arg(number).arg(m_name, cause));
}

} // namespace recre::cartable
