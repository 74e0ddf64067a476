"""What differs from desktop to desktop: screens, keyboards, file managers. It knows nothing of the game."""
