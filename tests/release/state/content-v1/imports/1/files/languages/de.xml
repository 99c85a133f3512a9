<language version="1" tag="DE" name="Deutsch">
  <text key="card.our-board.title">Unser schönes Brett</text>
</language>
