#pragma once

#include "core/play/UserError.h"
#include "core/zip/ZipReader.h"
#include "core/zip/ZipWriter.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <future>

namespace recre::cartable {

/// Writes a zip entry with one JSON object per line, for PlayerFiles. No entry is created if there is no line. A second
/// thread compresses the lines while the caller produces the next ones.
class JsonLinesWriter {
public:
    JsonLinesWriter(ZipWriter& zip, QString name) : m_zip(zip), m_name(std::move(name)) {}

    void add(const QJsonObject& json);
    /// Adds a line that is already JSON text.
    void add(QByteArray text);
    /// Writes the remaining lines. Call finish() before using the zip for anything else.
    void finish();

private:
    void packBatch();

    ZipWriter& m_zip;
    QString m_name;
    QByteArray m_batch;
    std::future<void> m_packing;
};

/// Reads a zip entry with one JSON object per line. A missing entry has no lines. Failures are thrown as a UserError.
class JsonLinesReader {
    Q_DECLARE_TR_FUNCTIONS(JsonLinesReader)

public:
    static constexpr int maxMegabytes = 256;
    static constexpr int maxLineMegabytes = 32;

    JsonLinesReader(ZipReader& zip, QString name) : m_zip(zip), m_name(std::move(name)) {}

    /// Counts the lines without parsing them. Throws if there are more than `most`.
    qsizetype count(int most) const;

    struct Line {
        QByteArray text;
        int number = 1;
    };

    void forEachLine(const std::function<void(const Line&)>& take) const;

    /// Parses the line and returns convert(json). A UserError is rethrown with the line's number.
    template <typename Convert>
    auto parse(const Line& line, Convert convert) const
    {
        try {
            const QJsonDocument json = QJsonDocument::fromJson(line.text);
            if (!json.isObject())
                throw UserError(tr("le texte est abîmé"));
            return convert(json.object());
        } catch (const UserError& error) {
            throw atLine(line.number, error.cause());
        }
    }

private:
    UserError atLine(int number, const QString& cause) const;

    ZipReader& m_zip;
    QString m_name;
};

} // namespace recre::cartable
