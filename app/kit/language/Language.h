#pragma once

#include <QTranslator>

#include <cstdint>

namespace recre {

enum class Language : std::uint8_t { French, English };

/// Installs the translators for one language, Qt's own buttons included, whatever the system's locale.
class Translations {
public:
    explicit Translations(Language language = Language::French) { use(language); }

    void use(Language language);

private:
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace recre
