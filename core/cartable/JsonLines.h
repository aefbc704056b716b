#pragma once

#include "core/play/Refusal.h"
#include "core/zip/ZipReader.h"
#include "core/zip/ZipWriter.h"

#include <QJsonObject>

#include <future>
#include <algorithm>

namespace recre::cartable {

/// Writes an entry of a zip, one JSON object a line. The entry is made with its first line. A second thread packs the
/// lines while the caller makes the next ones.
class JsonLinesWriter {
public:
    JsonLinesWriter(ZipWriter& zip, QString name) : m_zip(zip), m_name(std::move(name)) {}

    void add(const QJsonObject& json);
    /// Call it before the zip is used for anything else.
    void finish();

private:
    void packBatch();

    ZipWriter& m_zip;
    QString m_name;
    std::vector<QJsonObject> m_batch;
    std::future<void> m_packing;
};

/// Reads such an entry a few lines at a time. A missing entry has no line. Failures are thrown as a Refusal.
class JsonLinesReader {
    Q_DECLARE_TR_FUNCTIONS(JsonLinesReader)

public:
    static constexpr int maxMegabytes = 256;
    static constexpr int maxLineMegabytes = 32;

    JsonLinesReader(ZipReader& zip, QString name) : m_zip(zip), m_name(std::move(name)) {}

    /// Refuses more than `most` lines, without parsing any.
    qsizetype count(int most) const;

    /// Calls take(parse(json)) for each line, in order. `parse` runs in a second thread, ahead of `take`. A Refusal from
    /// it is thrown on with the line's number.
    template <typename Parse, typename Take>
    void read(Parse parse, Take take) const
    {
        using Items = std::vector<std::decay_t<std::invoke_result_t<Parse, const QJsonObject&>>>;
        std::future<Items> parsing;
        const auto parsed = [&parsing] { return parsing.valid() ? parsing.get() : Items(); };
        forEachBatch([&](Batch batch) {
            Items ready = parsed();
            parsing = std::async(std::launch::async, [this, &parse, batch = std::move(batch)] {
                Items items;
                parseBatch(batch, [&](const QJsonObject& json) { items.push_back(parse(json)); });
                return items;
            });
            std::ranges::for_each(ready, std::ref(take));
        });
        std::ranges::for_each(parsed(), std::ref(take));
    }

private:
    /// Whole lines, without the last line feed.
    struct Batch {
        QByteArray text;
        qsizetype firstLine = 1;
    };

    void forEachBatch(const std::function<void(Batch)>& take) const;
    void parseBatch(const Batch& batch, const std::function<void(const QJsonObject&)>& take) const;
    Refusal atLine(qsizetype number, const QString& cause) const;

    ZipReader& m_zip;
    QString m_name;
};

} // namespace recre::cartable
