"""What a player could have done better, for the review."""
