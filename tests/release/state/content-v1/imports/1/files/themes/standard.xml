<theme><colour name="gold" value="#F0C860"/></theme>
