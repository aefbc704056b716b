#pragma once

#include <QCoreApplication>
#include <QFileInfo>

#include <functional>
#include <vector>

namespace recre {

/// A kind of file that the window can open. Each game lists its own in Frontend::fileFormats().
struct FileFormat {
    /// How sure a format is that a file is its own. The surest format opens it.
    enum class Match : std::uint8_t { No, Perhaps, BySuffix, BySuffixAndStart, ByContents };

    /// For the file dialog's filter, without the dot. A file that has one matches at least BySuffix.
    QStringList suffixes;
    /// Optional. `start` is the first few thousand characters of the file.
    std::function<Match(const QFileInfo& file, const QString& start)> recognise;
    /// Throws a UserError for a file that cannot be used.
    std::function<void(const QFileInfo& file)> open;
};

/// All the formats that a window knows.
class FileFormats {
    Q_DECLARE_TR_FUNCTIONS(FileFormats)

public:
    void add(const std::vector<FileFormat>& formats)
    {
        m_formats.insert(m_formats.end(), formats.begin(), formats.end());
    }

    /// Throws a UserError if the file cannot be read, if no format knows it, or if its format refuses it.
    void open(const QFileInfo& file) const;
    QString dialogFilter() const;

private:
    std::vector<FileFormat> m_formats;
};

} // namespace recre
