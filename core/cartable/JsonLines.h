#pragma once

#include "core/play/UserError.h"
#include "core/zip/ZipReader.h"
#include "core/zip/ZipWriter.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <future>

namespace recre::cartable {

/// Writes an entry of a zip, one JSON object a line. The entry is made with its first line. A second thread packs the
/// lines while the caller makes the next ones.
class JsonLinesWriter {
public:
    JsonLinesWriter(ZipWriter& zip, QString name) : m_zip(zip), m_name(std::move(name)) {}

    void add(const QJsonObject& json);
    /// A line that is JSON already.
    void add(QByteArray text);
    /// Call it before the zip is used for anything else.
    void finish();

private:
    void packBatch();

    ZipWriter& m_zip;
    QString m_name;
    QByteArray m_batch;
    std::future<void> m_packing;
};

/// Reads such an entry a line at a time. A missing entry has no line. Failures are thrown as a UserError.
class JsonLinesReader {
    Q_DECLARE_TR_FUNCTIONS(JsonLinesReader)

public:
    static constexpr int maxMegabytes = 256;
    static constexpr int maxLineMegabytes = 32;

    JsonLinesReader(ZipReader& zip, QString name) : m_zip(zip), m_name(std::move(name)) {}

    /// Refuses more than `most` lines, without parsing any.
    qsizetype count(int most) const;

    struct Line {
        QByteArray text;
        int number = 1;
    };

    void forEachLine(const std::function<void(const Line&)>& take) const;

    /// Returns convert(json). A UserError from it is thrown on with the line's number.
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
