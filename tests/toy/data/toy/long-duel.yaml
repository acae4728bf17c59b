extends: toy/duel
title: A longer duel
parameters:
  turns: 8
