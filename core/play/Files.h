#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

namespace recre {

/// Reading and writing whole files. Failures are thrown as a UserError that names the cause, but not the file.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    static constexpr qint64 megabyte = qint64{1024} * 1024;

    /// Refuses a file of over `maxMegabytes` without reading past that.
    static QByteArray read(const QString& path, int maxMegabytes);
    /// Writes atomically: on failure the old file is left intact.
    static void write(const QString& path, const QByteArray& contents);

    /// The encoding assumed for non-Unicode text. It cannot be detected, and this one is by far the commonest.
    static constexpr auto legacyEncoding = "windows-1252";
    /// The IANA name of the text's Unicode encoding, with or without a byte order mark; otherwise legacyEncoding.
    static QString encodingOf(const QByteArray& bytes);
    static bool isEncoding(const QString& name);
    /// Decodes text, and converts every line ending to "\n".
    static QString decodeText(const QByteArray& bytes, const QString& encoding);
    static QString decodeText(const QByteArray& bytes) { return decodeText(bytes, encodingOf(bytes)); }
};

} // namespace recre
