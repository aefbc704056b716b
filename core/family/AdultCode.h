#pragma once

#include <QCoreApplication>

namespace recre {

/// The optional code that keeps children from slips. It is a file of the data folder, so that every window obeys it
/// and deleting that file resets it.
class AdultCode {
    Q_DECLARE_TR_FUNCTIONS(AdultCode)

public:
    static constexpr int minLength = 4;
    static constexpr int maxLength = 32;

    explicit AdultCode(const QString& dataFolder) : m_path(dataFolder + "/code-adulte") {}

    const QString& path() const { return m_path; }
    bool isSet() const;

    /// These three throw a UserError. Without a code, anything passes.
    void check(const QString& typed) const;
    void set(const QString& code, const QString& repeated) const;
    void clear() const;

private:
    QString m_path;
};

} // namespace recre
