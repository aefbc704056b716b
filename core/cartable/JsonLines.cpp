#include "core/cartable/JsonLines.h"

#include "core/play/Files.h"

namespace recre::cartable {

void JsonLinesWriter::add(const QJsonObject& json)
{
    add(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

void JsonLinesWriter::add(QByteArray text)
{
    m_batch += text.replace('\n', ' ') + '\n';
    if (m_batch.size() > Files::megabyte)
        packBatch();
}

void JsonLinesWriter::finish()
{
    if (!m_batch.isEmpty())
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
    m_packing = std::async(std::launch::async, [this, batch = std::exchange(m_batch, {})] { m_zip.append(batch); });
}

qsizetype JsonLinesReader::count(int most) const
{
    qsizetype lines = 0;
    if (!m_zip.contains(m_name))
        return lines;
    m_zip.read(m_name, maxMegabytes, [&](const QByteArray& piece) {
        lines += piece.count('\n');
        if (lines > most)
            throw UserError(tr("« %2 » dépasse la limite de %1 lignes").arg(most).arg(m_name));
    });
    return lines;
}

void JsonLinesReader::forEachLine(const std::function<void(const Line&)>& take) const
{
    if (!m_zip.contains(m_name))
        return;
    const QString tooLong = tr("la ligne est tronquée, ou dépasse la limite de %1 Mo").arg(maxLineMegabytes);
    int number = 1;
    QByteArray line;
    m_zip.read(m_name, maxMegabytes, [&](const QByteArray& piece) {
        for (qsizetype start = 0; start < piece.size();) {
            const qsizetype lineFeed = piece.indexOf('\n', start);
            const qsizetype end = lineFeed < 0 ? piece.size() : lineFeed;
            line.append(piece.constData() + start, end - start);
            if (line.size() > maxLineMegabytes * Files::megabyte)
                throw atLine(number, tooLong);
            if (lineFeed < 0)
                return;
            take({line, number++});
            line.resize(0);
            start = end + 1;
        }
    });
    if (!line.isEmpty())
        throw atLine(number, tooLong);
}

UserError JsonLinesReader::atLine(int number, const QString& cause) const
{
    return UserError(tr("à la ligne %1 de « %2 », %3").arg(number).arg(m_name, cause));
}

} // namespace recre::cartable
