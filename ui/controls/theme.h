#pragma once

namespace undercroft {

enum class Theme { Dark, Light };

/// Gives the whole application the style, font and palette of the theme in the user's settings, and no style
/// sheet.
void applyChosenTheme();
/// Completes the theme. Build the window before this: under a sheet, Qt restyles a widget and all that it
/// holds each time it is given a parent.
void applyStyleSheet();
/// The one that is applied.
Theme currentTheme();
/// Remembers a theme and applies it.
void chooseTheme(Theme theme);

} // namespace undercroft
