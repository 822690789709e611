#pragma once

namespace undercroft {

enum class Theme { Dark, Light };

/// Gives the whole application the style, font and palette of the theme in the user's settings.
void applyChosenTheme();
/// The one that is applied.
Theme currentTheme();
/// Remembers a theme and applies it.
void chooseTheme(Theme theme);

} // namespace undercroft
